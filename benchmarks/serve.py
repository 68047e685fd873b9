"""Times `longitude serve` under 16 clients: python benchmarks/serve.py COHORT [COPIES]

With COPIES, each record is served that many times under other ids, which takes as many times the bundles' disk. Each
client asks again as soon as it is answered, about a patient drawn at random, from the moment that the server is ready.
"""

from __future__ import annotations

import asyncio
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections import defaultdict
from pathlib import Path
from urllib.parse import urlsplit

import orjson

from longitude.access.index import Index, build_index
from longitude.access.parameters import TYPES
from longitude.chance import digest
from longitude.cohort import layout
from longitude.cohort.stored import Stored
from longitude.render.fhir.elements import RECORD_DIGITS

CLIENTS, SECONDS = 16, 20
SEARCHES = (
    "Observation?patient={}&category=laboratory&date=ge2020&_sort=-date",
    "Observation?patient={}&code=http://loinc.org|2160-0",
    "Condition?patient={}",
    "MedicationRequest?patient={}&status=active&_include=MedicationRequest:requester",
    "Encounter?patient={}&date=2019",
    "DocumentReference?patient={}&_sort=-date&_count=20",
)


def multiplied(source: Path, copies: int, out: Path) -> None:
    """Only what a FHIR request reads."""
    stored, files, entries = Stored(source, gold=False), {}, []

    def write(name: str, data: bytes) -> None:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
        files[name] = layout.checksum(data)

    for entry in stored.entries:
        bundle, documents = (stored.read(name.format(entry.record)) for name in (layout.BUNDLE, layout.DOCUMENTS))
        for copy in range(copies):
            record = f"{entry.record}-{copy}"
            old, new = f"{entry.patient[:RECORD_DIGITS]}-", f"{digest(record).hex()[:RECORD_DIGITS]}-"
            data = bundle.replace(old.encode(), new.encode())
            write(layout.BUNDLE.format(record), data)
            write(layout.DOCUMENTS.format(record), documents)
            write(layout.INDEX.format(record), build_index(orjson.loads(data), data, orjson.loads(documents)))
            entries.append(
                entry.model_copy(update={"id": record, "record": record, "patient": entry.patient.replace(old, new)})
            )
    write(layout.CASES, layout.json_lines(entries))
    (out / layout.MANIFEST).write_text(stored.manifest.model_copy(update={"files": files}).model_dump_json())


def requests(folder: Path, rng: random.Random) -> list[tuple[str, str]]:
    stored, made = Stored(folder, gold=False), []
    for entry in stored.entries:
        rows = Index(stored.read(layout.INDEX.format(entry.record))).rows
        for search in SEARCHES:
            row = rows[rng.randrange(len(rows))]
            made += [("search", search.format(entry.patient)), ("read", f"{TYPES[row['type']]}/{row['id'].decode()}")]
    return made


async def client(url: str, token: str, asks: list[tuple[str, str]], seed: int, times: dict[str, list[float]]) -> None:
    """It speaks HTTP itself, as a library would take more of the two cores than the server does."""
    address, rng, end = urlsplit(url), random.Random(seed), time.perf_counter() + SECONDS
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    while (started := time.perf_counter()) < end:
        kind, path = rng.choice(asks)
        writer.write(
            f"GET /fhir/{path} HTTP/1.1\r\nHost: {address.netloc}\r\nAuthorization: Bearer {token}\r\n\r\n".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        await reader.readexactly(int(head.partition(b"content-length: ")[2].partition(b"\r")[0]))
        if not head.startswith(b"http/1.1 200"):
            sys.exit(f"{path} failed: {head[:20]!r}")
        times[kind].append(1000 * (time.perf_counter() - started))
    writer.close()


async def load(url: str, token: str, asks: list[tuple[str, str]]) -> dict[str, list[float]]:
    times: dict[str, list[float]] = defaultdict(list)
    await asyncio.gather(*(client(url, token, asks, seed, times) for seed in range(CLIENTS)))
    return times


def measure(folder: Path, scratch: Path) -> dict[str, object]:
    asks, file = requests(folder, random.Random(0)), scratch / "credentials.json"
    started = time.perf_counter()
    command = [sys.executable, "-m", "longitude", "serve", folder, "--port", "0", "--credentials", file]
    server = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    try:
        while not file.exists():
            if server.poll() is not None:
                sys.exit("The server did not start.")
            time.sleep(0.01)
        given = json.loads(file.read_text())
        figures: dict[str, object] = {"patients": len(asks) // len(SEARCHES) // 2}
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{given['url']}/metadata"):
            figures["ready_seconds"] = round(time.perf_counter() - started, 1)
        for kind, times in sorted(asyncio.run(load(given["url"], given["tokens"]["attending"], asks)).items()):
            p95 = statistics.quantiles(times, n=20)[-1]
            figures[kind] = {
                "requests": len(times),
                "median_ms": round(statistics.median(times), 1),
                "p95_ms": round(p95, 1),
            }
    finally:
        server.terminate()
    # ru_maxrss is in bytes on macOS, and in KiB elsewhere.
    return figures | {
        "peak_mb": round(os.wait4(server.pid, 0)[2].ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
    }


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as temporary:
        cohort = Path(sys.argv[1])
        if len(sys.argv) == 3:
            multiplied(cohort, int(sys.argv[2]), cohort := Path(temporary, "cohort"))
        print(json.dumps(measure(cohort, Path(temporary))))
