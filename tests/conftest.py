import shutil

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

import longitude
from longitude import Cohort
from tests.provider import KEYS, MODELS, provider

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=30, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def saved(tmp_path_factory, worker_id):
    """Saves a cohort once, for all the processes of a run."""
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent

    def save(name, cohort):
        with FileLock(shared / f"{name}.lock"):
            cohort.save(shared / name, workers=2 if len(cohort) > 20 or name == "own" else 1)
        return shared / name

    return save


@pytest.fixture(scope="session")
def cohort(saved):
    """A stored cohort with every family in it. Tests that alter one use `copy`."""
    return Cohort.open(saved("whole", Cohort.generate(150, seed=1, tokens=16_000)))


@pytest.fixture(scope="session")
def few(saved):
    return saved("few", Cohort.generate(12, seed=1, tokens=16_000, withheld=0.25))


@pytest.fixture(scope="session")
def small(saved):
    return saved("small", Cohort.generate(2, seed=2, tokens=16_000, storylines="M01"))


@pytest.fixture
def copy(small, tmp_path):
    return shutil.copytree(small, tmp_path / "copy")


@pytest.fixture
def server(monkeypatch, tmp_path):
    """A provider on loopback, with keys for it, short waits between retries, and an empty cache of embeddings."""
    for name, value in (KEYS | {"LONGITUDE_CACHE": str(tmp_path / "cache")}).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("longitude.evaluate.calls.retries.FIRST_WAIT", 0.001)
    with provider() as running:
        yield running


@pytest.fixture
def ask(few, server, tmp_path):
    """Runs the `few` cases against the server."""

    def run(out="run", cohort=few, model=MODELS["openai"], **options):
        return longitude.run(cohort, tmp_path / out, model=model, api_base=server.url, **options)

    return run
