import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

import httpx
import pytest
from fastapi.testclient import TestClient

from longitude.cli.ehr import serve


@pytest.fixture(scope="session")
def bundles(few):
    """Each record's resources by the record's name, with references as a server writes them."""
    found = {}
    for line in (few / "cases.jsonl").read_text().splitlines():
        record = json.loads(line)["record"]
        text = (few / "records" / record / "bundle.json").read_text()
        for each in (entry["resource"] for entry in json.loads(text)["entry"]):
            text = text.replace(f"urn:uuid:{each['id']}", f"{each['resourceType']}/{each['id']}")
        found[record] = [entry["resource"] for entry in json.loads(text)["entry"]]
    return found


@pytest.fixture(scope="session")
def live(few, tmp_path_factory):
    """The command itself, 19 hours from the charts' zone. Its `client` is an attending."""
    file = tmp_path_factory.mktemp("live") / "credentials.json"
    command = [sys.executable, "-m", "longitude", "serve", few, "--port", "0", "--credentials", file, "--scoring"]
    process = subprocess.Popen(command, env=os.environ | {"TZ": "FAR-14"})
    try:
        deadline = time.monotonic() + 60
        while not file.exists():
            assert process.poll() is None
            assert time.monotonic() < deadline
            time.sleep(0.02)
        given = json.loads(file.read_text())
        headers = {"authorization": f"Bearer {given['tokens']['attending']}"}
        with httpx.Client(base_url=given["url"], headers=headers, trust_env=False, timeout=60) as client:
            yield SimpleNamespace(**given, file=file, client=client)
    finally:
        process.kill()
        process.wait()


@pytest.fixture(scope="session")
def serving(tmp_path_factory):
    """What `serve` would run, in this process. `ask` takes a role, or any token."""

    @contextmanager
    def start(folder, **options):
        file = tmp_path_factory.mktemp("serving") / "credentials.json"
        with patch("longitude.ehr.server.run") as run:
            serve(folder, port=0, credentials=file, **options)
        app, listener = run.call_args.args
        listener.close()
        given = json.loads(file.read_text())
        with TestClient(app, raise_server_exceptions=False) as client:

            def ask(method, path, who="attending", **more):
                headers = {"authorization": f"Bearer {given['tokens'].get(who, who)}"} if who else {}
                return client.request(method, path, headers=headers, **more)

            yield SimpleNamespace(**given, app=app, ask=ask)

    return start
