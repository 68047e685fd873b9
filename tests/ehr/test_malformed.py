"""Whatever is sent, the reply is a proper one or a 4xx OperationOutcome."""

import json
import re
import socket
from http.client import HTTPConnection, HTTPResponse
from urllib.parse import quote, urlencode, urlsplit

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from longitude.access.parameters import PARAMETERS
from longitude.ehr.fhir.terminology import OPERATIONS
from longitude.ehr.tools import TOOLS
from longitude.tasks.catalogue import TASKS
from longitude.tasks.context import Options

ODD = ["", " ", "\0", "\\", "|", ",", "*", "/", "..", "%", "-1", "0", "1", "true", "9" * 30, "٣", "\ud800", "a" * 600]
ODD += ["date", "-code", "count", "Patient", "labs", "plan", "http://loinc.org", "urn:longitude:valueset:statin"]
dates = st.builds(
    lambda prefix, parts, kept: prefix + "".join(parts[:kept]),
    st.sampled_from(["", "ap", "ge", "le"]),
    st.tuples(
        *map(
            st.sampled_from,
            (["0000", "0001", "2020", "9999"], ["-00", "-01", "-12"], ["-01", "-31"], ["T00:00", "T23:59", "T24:00"]),
        ),
        *map(st.sampled_from, ([":59.999999999", ":60"], ["Z", "+23:59", "-23:59", "+99:00"])),
    ),
    st.integers(1, 6),
)
words = st.sampled_from(ODD) | dates | st.text(max_size=12)
numbers = st.sampled_from([-2, -1, 0, 1, 2**31, 2**63, 2**64, 1.5, 1e308, float("nan")])
anything = st.recursive(
    st.none() | st.booleans() | numbers | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=4,
)
values = words | numbers | anything
many = settings(max_examples=150)


def some_of(names, of=values):
    return st.dictionaries(st.sampled_from(list(names)), of, max_size=2)


def encoded(pairs):
    return urlencode(pairs, errors="surrogatepass")


def proper(response):
    body = json.loads(response.read())
    assert response.status == 200 or 400 <= response.status < 500, body
    assert (isinstance(body, dict) and body.get("resourceType") == "OperationOutcome") == (response.status != 200)
    return response.status, body


@pytest.fixture(scope="module")
def address(live):
    return urlsplit(live.url).hostname, urlsplit(live.url).port


@pytest.fixture(scope="module")
def send(live, address):
    """Through a client that mends nothing. A body that is an iterator is sent in chunks."""

    def request(method, path, body=None, token=None, headers=None):
        connection = HTTPConnection(*address, timeout=60)
        usual = {"authorization": f"Bearer {token or live.tokens['radiologist']}"}
        try:
            connection.request(method, path, body, usual | (headers or {}))
            return proper(connection.getresponse())
        finally:
            connection.close()

    return request


@pytest.fixture(scope="module")
def case(send):
    return send("GET", "/tasks/question")[1]["ids"][0]


@pytest.fixture(scope="module")
def token_for(live, send, case):
    episode = send("POST", "/episodes/reset", json.dumps({"id": case}))[1]["token"]
    return {"/score": live.scoring_token, "/episodes/step": episode}.get


@pytest.fixture(scope="module")
def routes(serving, few):
    with serving(few, scoring=True) as ehr:
        return sorted((method, route.path) for route in ehr.app.routes for method in route.methods)


@pytest.fixture(scope="module")
def patient(bundles):
    return next(iter(bundles.values()))[0]["id"]


@many
@given(st.data())
def test_searches(send, patient, data):
    kind = data.draw(st.sampled_from(list(PARAMETERS)))
    modifiers = st.sampled_from(["", "", "", ":not", ":text", ":missing", ":exact", ":Patient", ":", "."])
    names = st.builds(str.__add__, st.sampled_from(list(PARAMETERS[kind])), modifiers)
    others = st.sampled_from(["_sort", "_count", "_offset", "_include", "_summary", "_total", "_format"])
    query = encoded(data.draw(st.lists(st.tuples(names | others, words), min_size=1, max_size=2)))
    form = {"content-type": "application/x-www-form-urlencoded"}
    assert send("GET", f"/fhir/{kind}?{query}") == send("POST", f"/fhir/{kind}/_search", query, headers=form)


@many
@given(dates)
def test_dates(send, patient, date):
    send("GET", f"/fhir/Encounter?{encoded({'patient': patient, 'date': date, '_count': 1})}")
    send("GET", f"/fhir/Patient/{patient}/$everything?{encoded({'end': date, '_count': 1})}")


@many
@given(
    st.sampled_from([*OPERATIONS, ("Patient", "everything")]),
    some_of(["url", "system", "code", "display", "filter", "count", "offset", "coding", "start", "_type", "_count"]),
    st.sampled_from([{}, {"url": "http://loinc.org"}, {"system": "http://loinc.org", "code": "2160-0"}]),
    st.lists(anything | some_of(["name", "valueString", "valueCode"]), max_size=1),
)
def test_operations(send, operation, odd, usual, more):
    path, asked = "/fhir/{}/${}".format(*operation), usual | odd
    send("GET", f"{path}?{encoded(asked)}")
    parameters = [{"name": name, "valueString": value} for name, value in asked.items()]
    send("POST", path, json.dumps({"resourceType": "Parameters", "parameter": parameters + more}))


@settings(max_examples=300)
@given(st.sampled_from(list(TOOLS)).flatmap(lambda name: st.tuples(st.just(name), some_of(TOOLS[name].model_fields))))
def test_tools(send, patient, case, call):
    tool, odd = call
    usual = {"patient_id": patient, "query": "pain", "section": "history", "encounter_id": "D1", "answer": "none"}
    arguments = {name: value for name, value in usual.items() if name in TOOLS[tool].model_fields} | odd
    send("POST", f"/tools/{tool}", json.dumps(arguments))
    token = send("POST", "/episodes/reset", json.dumps({"id": case}))[1]["token"]
    # As text, the arguments may have what the body itself cannot, such as half of a surrogate pair.
    assert (
        send("POST", "/episodes/step", json.dumps({"tool": tool, "arguments": json.dumps(arguments)}), token)[0] == 200
    )


@settings(max_examples=60)
@given(
    st.sampled_from(["question", *TASKS]), some_of(Options.model_fields, numbers), some_of(["id", "task", "actions"])
)
@example("question", {"max_examples": 2**63}, {})
@example("extraction", {"max_context_tokens": 1}, {})
def test_resets_and_submissions(live, send, task, options, odd):
    key = send("GET", f"/tasks/{task}")[1]["ids"][0]
    send("POST", "/episodes/reset", json.dumps({"task": task, "id": key, "options": options} | odd))
    predictions = [{"id": key, "response": ""} | odd]
    body = json.dumps({"task": task, "options": options, "predictions": predictions})
    assert send("POST", "/score", body, live.scoring_token)[0] == 400


def filled(route, patient, **parts):
    usual = {"kind": "ValueSet" if "$" in route else "Patient", "key": patient, "operation": "expand"}
    return route.format(**usual | {"name": "question" if "tasks" in route else "open_chart"} | parts)


@settings(max_examples=25)
@given(
    part=words.map(lambda word: quote(word, errors="surrogatepass")) | st.sampled_from(["%", "%ff", "%2F", "%0a"]),
    body=st.binary(max_size=20)
    | (anything | some_of(["tool", "arguments", "predictions", "options"])).map(json.dumps)
    | st.sampled_from(["[" * 5000, '{"a":' * 1000 + "1" + "}" * 1000]),
    header=st.sampled_from(["host", "accept", "content-type", "content-encoding", "x-forwarded-proto", "upgrade"]),
    value=st.sampled_from(["", "[", "a:b", 'a"b', "\xff", "a/b?c#"]) | st.text([*map(chr, range(33, 127)), "\xe9"]),
)
def test_every_route(send, routes, token_for, patient, part, body, header, value):
    for method, route in routes:
        path, token = filled(route, patient), token_for(route)
        for name in re.findall(r"\{(\w+)\}", route):
            send(method, filled(route, patient, **{name: part}), token=token)
        send(method, f"{path}?{part}={part}", token=token)
        send(method, path, token=token, headers={header: value})
        if method == "POST":
            send(method, path, body, token)
        if route != "/fhir/metadata":
            assert send(method, path, headers={"authorization": f"Bearer {value}"})[0] == 401


def test_every_route_refuses_what_it_would_not_use(send, routes, token_for, patient):
    for method, route in routes:
        status, body = send(method, filled(route, patient) + "?colour=red", token=token_for(route))
        assert (status, "'colour'" in body["issue"][0]["diagnostics"]) == (400, True), route
        assert send(method, filled(route, patient) + "?" + "a" * 8000, token=token_for(route))[0] == 414


def test_bodies_have_a_limit(send, routes, token_for, patient, address):
    for route in (route for method, route in routes if method == "POST"):
        path, token = filled(route, patient), token_for(route)
        most = 8000 if route.startswith("/fhir") else 100_000_000 if route == "/score" else 1_000_000
        assert send("POST", path, token=token, headers={"content-length": str(most + 1)})[0] == 413
        if route != "/score":
            assert send("POST", path, b" " * most, token)[0] != 413
            assert send("POST", path, iter([b" " * (most // 2)] * 2 + [b" "]), token)[0] == 413


START = b"GET /fhir/metadata HTTP/1.1\r\nhost: a\r\nlong: "


@pytest.mark.parametrize(
    ("sent", "statuses"),
    [
        (START.ljust(63_996, b"a") + b"\r\n\r\n", [200, 200]),
        (START.ljust(63_997, b"a") + b"\r\n\r\n", [431]),
        (START.ljust(64_001, b"a"), [431]),
        (b"not HTTP\r\n\r\n", [400]),
    ],
    ids=["fits twice", "too long", "endless", "not HTTP"],
)
def test_headers_have_a_limit(address, sent, statuses):
    with socket.create_connection(address, timeout=10) as connection:
        for status in statuses:
            connection.sendall(sent)
            response = HTTPResponse(connection)
            response.begin()
            assert proper(response)[0] == status
