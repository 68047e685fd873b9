"""The eight invariants of docs/architecture.md, on every family in the catalogue."""

import itertools
import os
import subprocess
import sys
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from longitude import Cohort
from longitude.aging import Shortener
from longitude.authoring.invariants import INVARIANTS, hosting
from longitude.render import render
from tests.lived import for_every_family, live


def texts(graph):
    return {key: page.text for key, page in render(graph).items()}


@for_every_family(rng=st.randoms(use_true_random=True))
def test_every_invariant_holds(family, seed, pick, rng):
    case = live(family, seed, pick)
    assert [name for name, holds in INVARIANTS.items() if not holds(case, rng)] == []


@settings(max_examples=1)
@given(seed=st.integers(0, 10**6))
def test_twins_and_shortening_with_notes_that_are_copied_forward(seed):
    first, second = (case.record.graph for case in Cohort.generate(2, seed, tokens=150_000, storylines="S01"))
    hosts = hosting(first)
    copied = [document for document in first.timeline if "prior" in document.sections and document.episode not in hosts]
    ours, theirs = texts(first), texts(second)
    assert copied
    assert all(ours[document.id] == theirs[document.id] for document in copied)
    shortener = Shortener(first, hosts)
    short = shortener.keep(len(shortener.order) * 9 // 10)
    kept = texts(short)
    untouched = [d.id for d in copied if d.id in kept and short.facts.keys() >= set(d.facts())]
    assert untouched
    assert all(kept[key] == ours[key] for key in untouched)


@settings(max_examples=3)
@given(seed=st.integers(-(2**70), 2**70), index=st.integers(0, 7))
def test_a_case_is_the_same_in_a_cohort_of_any_size(seed, index):
    few, many = (Cohort.generate(size, seed, tokens=16_000)[index] for size in (8, 10_000))
    assert (few.id, few.gold, few.record.text, few.record.bundle) == (
        many.id,
        many.gold,
        many.record.text,
        many.record.bundle,
    )
    assert Cohort.generate(8, seed + 1, tokens=16_000)[max(0, index - 1)].record.text != few.record.text


def test_the_bytes_do_not_depend_on_the_process(few, tmp_path):
    strange = {"PYTHONHASHSEED": "4242", "TZ": "Pacific/Kiritimati", "LC_ALL": "C", "PYTHONUTF8": "0"}
    options = ["--cases", "12", "--withheld", "0.25", "--seed", "1", "--tokens", "16000", "--workers", "1"]
    subprocess.run(
        [sys.executable, "-m", "longitude", "build", tmp_path, *options], env=os.environ | strange, check=True
    )
    assert (tmp_path / "manifest.json").read_bytes() == (few / "manifest.json").read_bytes()


def test_either_twin_may_come_first():
    from longitude.cohort.recipe import Recipe
    from longitude.cohort.schedule import slot

    recipe = Recipe.of(400, 0, 16_000, "S01")
    firsts = Counter(slot(recipe, index).is_twin for index in range(0, 400, 2))
    assert 70 < firsts[True] < 130


def test_the_public_files_hold_nothing_of_the_gold(few):
    folder, cohort = few, Cohort.open(few)
    public = b"".join(path.read_bytes() for path in folder.rglob("*.*") if "gold" not in path.relative_to(folder).parts)
    for case in cohort:
        secrets = f'"{case.gold.storyline}"', case.gold.derivation.seed, *itertools.chain(*case.gold.derivation.facts)
        assert not [secret for secret in secrets if secret.encode() in public]
