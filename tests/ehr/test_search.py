"""Every search is held to a plain filter over the bundles, written from R4's rules. The server is in a far zone."""

import re
from datetime import UTC, datetime, timedelta, timezone
from urllib.parse import urlencode

import pytest

from longitude.access.parameters import PARAMETERS
from longitude.ehr.fhir.criteria import criterion

HOME = timezone(timedelta(hours=-5))
CLINICAL = "patient=subject subject encounter code category"
DRUG = "patient=subject subject status code=medicationCodeableConcept category"
PERSON = "name=name.family+name.given+name.suffix family=name.family given=name.given"
# A parameter, and after = the elements that it searches if they have another name.
TABLE = {
    "Patient": f"{PERSON} birthdate=birthDate gender",
    "Practitioner": PERSON,
    "Organization": "name",
    "Encounter": "patient=subject subject status date=period class type practitioner=participant.individual "
    "service-provider=serviceProvider",
    "Condition": f"{CLINICAL} clinical-status=clinicalStatus verification-status=verificationStatus "
    "recorded-date=recordedDate onset-date=onsetDateTime date=recordedDate",
    "Observation": f"{CLINICAL} status date=effectiveDateTime component-code=component.code",
    "MedicationRequest": f"{DRUG} encounter authoredon=authoredOn date=authoredOn requester",
    "MedicationStatement": f"{DRUG} context encounter=context date=dateAsserted",
    "Procedure": f"{CLINICAL} status date=performedDateTime",
    "DiagnosticReport": f"{CLINICAL} status date=effectiveDateTime result",
    "ServiceRequest": f"{CLINICAL} status authored=authoredOn date=authoredOn requester",
    "AllergyIntolerance": "patient code category clinical-status=clinicalStatus date=recordedDate",
    "Immunization": "patient status vaccine-code=vaccineCode code=vaccineCode date=occurrenceDateTime",
    "FamilyMemberHistory": "patient status code=condition.code relationship date",
    "DocumentReference": "patient=subject subject status type category date encounter=context.encounter author "
    "custodian",
}
PATHS = {
    (kind, each.partition("=")[0]): each.rpartition("=")[2]
    for kind, own in TABLE.items()
    for each in f"_id=id identifier {own}".split()
}


def those(*types):
    return [(kind, name) for kind, own in PARAMETERS.items() for name, each in own.items() if each.type in types]


def elements(resource, name):
    found = []
    for path in PATHS[resource["resourceType"], name].split("+"):
        level = [resource]
        for step in path.split("."):
            level = [each[step] for each in level if step in each]
            level = [one for each in level for one in (each if isinstance(each, list) else [each])]
        found += level
    return found


def codes(resource, name):
    found = []
    for each in elements(resource, name):
        codings = [{"code": each}] if isinstance(each, str) else each.get("coding", [each])
        found += [(one.get("system"), code) for one in codings if (code := one.get("code", one.get("value")))]
    return found


def covered(value):
    """Its first and last millisecond."""
    if isinstance(value, dict):
        return covered(value["start"])[0], covered(value["end"])[1]
    first = datetime.fromisoformat(value + "0000-01-01"[len(value) :])
    first = first.replace(tzinfo=first.tzinfo or HOME)
    if len(value) == 4:
        after = first.replace(year=first.year + 1)
    elif len(value) == 7:
        after = (first + timedelta(days=32)).replace(day=1)
    else:
        length = len(re.sub(r"(Z|[+-]\d\d:\d\d)$", "", value))
        after = first + timedelta(seconds={10: 86_400, 16: 60, 19: 1, 23: 0.001}[length])
    return first, after - timedelta(milliseconds=1)


def compares(prefix, asked, target):
    (first, last), (low, high), month = asked, target, timedelta(days=30)
    within, above, below = first <= low and high <= last, high > last, low < first
    return {
        "": within,
        "eq": within,
        "ne": not within,
        "gt": above,
        "lt": below,
        "ge": above or within,
        "le": below or within,
        "sa": low > last,
        "eb": high < first,
        "ap": low <= last + month and high >= first - month,
    }[prefix]


@pytest.fixture(scope="module")
def stored(bundles):
    """By type, in the order of the cases."""
    return {kind: [each for own in bundles.values() for each in own if each["resourceType"] == kind] for kind in TABLE}


@pytest.fixture(scope="module")
def pages(live):
    def follow(path, pairs=()):
        url, found = f"{path}?{urlencode(pairs)}", []
        while url:
            response = live.client.get(url)
            assert response.status_code == 200, response.text
            found.append(response.json())
            url = links(found[-1]).get("next")
        return found

    return follow


def links(page):
    return {each["relation"]: each["url"] for each in page["link"]}


def ids(*pages, mode="match"):
    entries = (each for page in pages for each in page.get("entry", ()))
    return [each["resource"]["id"] for each in entries if each["search"]["mode"] == mode]


@pytest.fixture(scope="module")
def agree(live, stored):
    def check(kind, pairs, keep):
        """By the total, and by the resources themselves up to a page of them."""
        expected = {each["id"] for each in stored[kind] if keep(each)}
        page = live.client.get(kind, params=[*pairs, ("_count", 40)]).json()
        assert page.get("total") == len(expected), (kind, pairs, page.get("issue"))
        assert len(set(ids(page)) & expected) == min(40, len(expected)), (kind, pairs)
        return len(expected)

    return check


def test_the_table_has_every_parameter():
    assert set(PATHS) == set(those("token", "reference", "date", "string"))


def test_missing(agree):
    for kind, name in PATHS:
        for word in ("true", "false"):
            agree(kind, [(f"{name}:missing", word)], lambda r, n=name, w=word: bool(elements(r, n)) == (w == "false"))


def test_tokens(agree, stored):
    def check(kind, name):
        def having(*wanted):
            return lambda r: any(code in wanted for _, code in codes(r, name))

        every = [each for resource in stored[kind] for each in codes(resource, name)] or [(None, "none")]
        (system, code), (_, other) = every[0], every[-1]
        agree(kind, [(name, code)], having(code))
        agree(kind, [(name, f"{code},{other}")], having(code, other))
        agree(kind, [(name, code), (name, other)], lambda r: having(code)(r) and having(other)(r))
        if name == "_id":
            return
        agree(kind, [(f"{name}:not", f"{code},{other}")], lambda r: not having(code, other)(r))
        agree(kind, [(name, f"urn:other|{code},|{code},*|{code},{code[:-1] or 'x'}~")], lambda r: False)
        if system:
            agree(kind, [(name, f"{system}|{code}")], lambda r: (system, code) in codes(r, name))
            agree(kind, [(name, f"{system}|")], lambda r: system in dict(codes(r, name)))
        concepts = (each for resource in stored[kind] for each in elements(resource, name) if isinstance(each, dict))
        if word := next((re.match(r"\w+", each["text"])[0].lower() for each in concepts if "text" in each), None):
            assert agree(
                kind,
                [(f"{name}:text", word.upper())],
                lambda r: any(word in each.get("text", "").lower() for each in elements(r, name)),
            )

    for each in those("token"):
        check(*each)


@pytest.mark.parametrize(
    ("kind", "name", "system", "code"),
    [
        ("Patient", "gender", "administrative-gender", "male"),
        ("Observation", "status", "observation-status", "final"),
        ("MedicationRequest", "status", "CodeSystem/medicationrequest-status", "active"),
    ],
)
def test_a_bare_code_has_its_implied_system(agree, kind, name, system, code):
    assert agree(kind, [(name, f"http://hl7.org/fhir/{system}|{code}")], lambda r: r[name] == code)


def test_references_and_includes(agree, stored, live):
    def check(kind, name):
        def targets(resource):
            return [each["reference"] for each in elements(resource, name)]

        every = [each for resource in stored[kind] for each in targets(resource)] or ["Encounter/none"]
        target, key = every[0].split("/")
        for pair in ((name, key), (name, every[0]), (name, f"{live.url}/{every[0]}"), (f"{name}:{target}", key)):
            agree(kind, [pair], lambda r: every[0] in targets(r))
        agree(kind, [(name, f"{every[0]},{every[-1]}")], lambda r: {every[0], every[-1]} & set(targets(r)))
        agree(kind, [(name, f"Device/{key},urn:other/{every[0]}")], lambda r: False)
        page = live.client.get(kind, params={"_include": f"{kind}:{name}", "_count": 20}).json()
        assert (page["total"], ids(page)) == (len(stored[kind]), [each["id"] for each in stored[kind][:20]])
        assert sorted(ids(page, mode="include")) == sorted({t[-36:] for r in stored[kind][:20] for t in targets(r)})

    for each in those("reference"):
        check(*each)


def test_includes_add_up(live, stored):
    names = ("patient", "encounter", "author", "custodian")
    expected = {
        each["reference"][-36:] for r in stored["DocumentReference"][:9] for n in names for each in elements(r, n)
    }
    for includes in (
        ["*"],
        ["DocumentReference:*"],
        [f"DocumentReference:{name}" for name in (*names, "author:Practitioner")],
    ):
        page = live.client.get("DocumentReference", params={"_include": includes, "_count": 9}).json()
        assert sorted(ids(page, mode="include")) == sorted(expected)


def test_dates(agree, stored):
    def check(kind, name):
        spans = {r["id"]: [covered(each) for each in elements(r, name)] for r in stored[kind]}
        moment = sorted(first for own in spans.values() for first, _ in own)[len(spans) // 3]
        local, utc = moment.isoformat(), moment.astimezone(UTC).isoformat()
        values = [local[:10], local]
        if kind in ("Encounter", "Procedure"):  # which have periods, and years beside seconds
            values += [local[:4], local[:7], local[:16], local[:19], f"{utc[:19]}Z", f"{utc[:19]}.000+00:00"]
        for value in values:
            for prefix in ("", "eq", "ne", "gt", "lt", "ge", "le", "sa", "eb", "ap"):
                asked = covered(value)
                agree(
                    kind,
                    [(name, prefix + value)],
                    lambda r, p=prefix, a=asked: any(compares(p, a, s) for s in spans[r["id"]]),
                )

    for each in those("date"):
        check(*each)


def test_dates_are_joined_by_and_and_or(agree, live):
    def year(resource):
        return int(resource["date"][:4])

    assert agree("DocumentReference", [("date", "ge2017"), ("date", "lt2020")], lambda r: 2017 <= year(r) < 2020)
    assert agree("DocumentReference", [("date", "2017,gt2022")], lambda r: year(r) == 2017 or year(r) > 2022)
    assert agree("DocumentReference", [("date", "gt0001"), ("date", "le9999-12")], lambda r: True)
    unescaped = live.client.get("DocumentReference?date=lt2020-01-01T06:00:00+01:00").json()["total"]
    assert unescaped == agree("DocumentReference", [("date", "lt2020")], lambda r: year(r) < 2020)


def test_strings(agree, stored):
    def check(kind, name):
        def some(test):
            return lambda r: any(map(test, elements(r, name)))

        word = elements(stored[kind][0], name)[0]
        start, inner = word[:3].lower(), word[1:4].lower()
        for written in (start.upper(), f"{start[0]}\N{COMBINING ACUTE ACCENT}{start[1:]}", f"zzz,{start}"):
            assert agree(kind, [(name, written)], some(lambda text: text.lower().startswith(start)))
        agree(kind, [(name, inner)], some(lambda text: text.lower().startswith(inner)))
        assert agree(kind, [(f"{name}:contains", inner)], some(lambda text: inner in text.lower()))
        assert agree(kind, [(f"{name}:exact", word)], some(lambda text: text == word))
        agree(kind, [(f"{name}:exact", f"{word.swapcase()},{word[:-1]}")], some(lambda text: text == word[:-1]))

    for each in those("string"):
        check(*each)


@pytest.mark.parametrize(
    ("written", "meant"), [(r"a\,b", ["a,b"]), (r"a\\,b", ["a\\", "b"]), (r"a\|b\$", ["a|b$"]), ("a,b", ["a", "b"])]
)
def test_escapes(written, meant):
    matches = criterion("Organization", "name:exact", written, "").resource
    assert [each for each in ("a", "a\\", "b", "a,b", "a|b$", written) if matches({"name": each})][
        : len(meant)
    ] == meant


def test_an_escaped_mark_is_part_of_a_code(agree):
    assert agree("Patient", [("gender", "male,female")], lambda r: True)
    agree("Patient", [("gender", r"male\,female")], lambda r: False)
    agree("Patient", [("identifier", r"urn:longitude:mrn\|")], lambda r: False)


@pytest.mark.parametrize(
    "query",
    [
        *("date=2020-13", "date=2021-02-29", "date=20200101", "date=xx2020", "date=2020-01-01T10", "date:not=2020"),
        *(
            "code=",
            "code=a,",
            "code=|",
            "code=a|b|c",
            r"code=a\b",
            "code=a\\",
            "code:in=a",
            "code:=a",
            "code:missing=1",
        ),
        *(
            "patient:Device=a",
            "patient=a b",
            "_sort=patient",
            "_sort=",
            "_sort=date&_sort=code",
            "_include=Patient:link",
        ),
        *("_include:iterate=*", "_count=-1", "_count=1.5", "_offset=x", "_summary=true", "_total=all", "_id:text=a"),
    ],
)
def test_what_cannot_be_applied_is_refused(live, query):
    assert live.client.get("Observation", params=[each.split("=") for each in query.split("&")]).status_code == 400


def test_sorts(stored, pages, bundles):
    own = {each["id"] for resources in list(bundles.values())[:3] for each in resources}
    three = ",".join(resources[0]["id"] for resources in list(bundles.values())[:3])

    def key(resource, name, falling):
        match PARAMETERS[resource["resourceType"]][name].type:
            case "date":
                return [covered(each)[0] for each in elements(resource, name)]
            case "token":
                words = [code for _, code in codes(resource, name)]
            case _:
                words = elements(resource, name)
        return sorted((each.lower() for each in words), reverse=falling)[:1]

    sorts = [(kind, sign + name) for kind, name in those("date", "token", "string") for sign in ("", "-")]
    for kind, sort in [*sorts, ("Observation", "code,-date"), ("Patient", "-gender,family,_id")]:
        narrow = [("patient", three)] if len(stored[kind]) > 500 else []
        expected = [each for each in stored[kind] if not narrow or each["id"] in own]
        for each in reversed(sort.split(",")):
            expected.sort(key=lambda r, each=each: key(r, each.lstrip("-"), each[0] == "-"), reverse=each[0] == "-")
        assert ids(*pages(kind, [*narrow, ("_sort", sort), ("_count", 150)])) == [r["id"] for r in expected], (
            kind,
            sort,
        )


def test_pages(live, stored, pages):
    every, found = [each["id"] for each in stored["Encounter"]], pages("Encounter")
    assert ids(*found) == every
    assert {len(page["entry"]) for page in found[:-1]} == {50}
    assert {page["total"] for page in found} == {len(every)}
    assert "previous" not in links(found[0])
    assert [live.client.get(links(found[2])[each]).json() for each in ("previous", "self")] == found[1:3]
    assert [len(page["entry"]) for page in pages("Patient", {"_count": 6})] == [6, 6]
    for query in ("_count=0", "_summary=count", "_summary=count&_count=5", "_offset=9999"):
        page = live.client.get(f"Encounter?{query}").json()
        assert (page["total"], ids(page), "next" in links(page)) == (len(every), [], False)
    assert "total" not in live.client.get("Encounter?_total=none").json()
    assert len(ids(live.client.get("Patient/$everything?_count=5000").json())) == 1000


def test_a_search_that_is_taken_can_be_paged(live, pages):
    assert len(ids(*pages("Encounter", [("status", "finished")] * 50))) > 50
    assert live.client.get("Encounter", params=[("status", "finished")] * 51).status_code == 400
    # Its next link would be three times as long.
    form = {"content-type": "application/x-www-form-urlencoded"}
    assert live.client.post("Encounter/_search", content="status:not=" + "é" * 2000, headers=form).status_code == 414


def test_a_posted_search_joins_its_body_and_address(live):
    posted = live.client.post("Observation/_search?date=2020", data={"category": "vital-signs"}).json()
    assert posted == live.client.get("Observation?date=2020&category=vital-signs").json()
    assert 0 < posted["total"] < live.client.get("Observation?date=2020").json()["total"]


def test_everything(pages, bundles):
    own = next(iter(bundles.values()))
    path = f"Patient/{own[0]['id']}/$everything"
    assert ids(*pages(path)) == [each["id"] for each in own]
    kept = [r["id"] for r in own if r["resourceType"] == "DocumentReference" and "2018" <= r["date"] < "2021-07"]
    given = [("_type", "Patient,DocumentReference"), ("start", "2018"), ("end", "2021-06"), ("_count", 5)]
    assert ids(*pages(path, given)) == [own[0]["id"], *kept]
    assert len(kept) > 5


def test_patients_whose_ids_begin_alike_are_kept_apart(serving, few, bundles, monkeypatch):
    monkeypatch.setattr("longitude.ehr.cabinet.RECORD_DIGITS", 0)
    own = list(bundles.values())[1]
    with serving(few) as ehr:
        assert ehr.ask("GET", f"/fhir/Patient/{own[0]['id']}/$everything").json()["total"] == len(own)
        total = ehr.ask("GET", f"/fhir/Encounter?patient={own[0]['id']}").json()["total"]
        assert total == sum(each["resourceType"] == "Encounter" for each in own)
        assert ehr.ask("GET", f"/fhir/DocumentReference/{own[-1]['id']}").json() == own[-1]


def test_the_servers_zone_changes_nothing(serving, few, live, stored):
    moment = stored["Observation"][0]["effectiveDateTime"]
    with serving(few) as ehr:
        for value in (moment[:10], moment[:16], moment[:19], moment):
            here = ehr.ask("GET", "/fhir/Observation", params={"date": value}).json()
            assert ids(here) == ids(live.client.get("Observation", params={"date": value}).json()) != []
