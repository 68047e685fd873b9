"""Builds on executors and on a real Dask cluster, with workers that die and a disk that fills."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from longitude import Cohort, LongitudeError
from longitude.cohort import saving
from longitude.cohort.workers import cluster
from tests.authoring.caffeine import Caffeine

FEW = {"cases": 12, "seed": 1, "tokens": 16_000, "withheld": 0.25}


def manifest(folder):
    return (folder / "manifest.json").read_bytes()


def test_any_executor_gives_the_same_bytes_and_is_left_open(few, tmp_path):
    with ThreadPoolExecutor(3) as threads:
        Cohort.generate(**FEW).save(tmp_path, executor=threads)
        assert threads.submit(int).result() == 0
    assert manifest(tmp_path) == manifest(few)


def test_dask_gives_the_same_bytes_though_a_worker_is_killed(few, tmp_path):
    from distributed import Client, LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path, "memory_limit": 0}
    with LocalCluster(n_workers=2, threads_per_worker=2, **local) as dask, Client(dask) as client:
        workers = client.run(os.getpid)
        options = [part for name, value in FEW.items() for part in (f"--{name}", str(value))]
        command = [sys.executable, "-m", "longitude", "build", tmp_path / "out", "--scheduler", dask.scheduler_address]
        with subprocess.Popen([*command, *options]) as build:
            while not (busy := [address for address, jobs in client.processing().items() if jobs]):
                assert build.poll() is None
                time.sleep(0.02)
            os.kill(workers[busy[0]], signal.SIGKILL)
        assert build.returncode == 0
        assert busy[0] not in client.nthreads()
        assert manifest(tmp_path / "out") == manifest(few)

        variant = type("Variant", (Caffeine,), {"distractors": Caffeine.distractors[::-1]})
        own = Cohort.generate(2, tokens=16_000, storylines=[Caffeine, variant])
        stored = own.save(tmp_path / "own", executor=client.get_executor(pure=False))
        assert [case.record.text for case in stored] == [case.record.text for case in own]


def test_a_scheduler_that_is_not_there_is_named():
    with pytest.raises(LongitudeError, match="No Dask scheduler answers at 'nonsense://'"), cluster("nonsense://"):
        pass


def test_a_worker_of_another_version_builds_nothing():
    with pytest.raises(LongitudeError, match=r"and not 0\.0\.1"):
        saving._build(Cohort.generate(**FEW)._source, "0.0.1", ([0], None))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_named_and_the_build_resumes(few, tmp_path):
    record = json.loads((few / "cases.jsonl").read_text().splitlines()[6])["record"]
    (tmp_path / ".unfinished").mkdir()
    (tmp_path / ".unfinished" / f"records-{record}-bundle.json.part").symlink_to("/dev/full")
    with pytest.raises(LongitudeError, match=r"No space left on device\. Make room"):
        Cohort.generate(**FEW).save(tmp_path)
    with pytest.raises(LongitudeError, match="has not finished"):
        Cohort.open(tmp_path)
    done = []
    Cohort.generate(**FEW).save(tmp_path, progress=lambda count, _: done.append(count))
    assert done[0] == 6
    assert manifest(tmp_path) == manifest(few)


@pytest.mark.parametrize("executor", [2, ThreadPoolExecutor])
def test_what_is_no_executor_is_refused(executor, tmp_path):
    with pytest.raises(LongitudeError, match="is no executor"):
        Cohort.generate(2, tokens=16_000).save(tmp_path, executor=executor)
