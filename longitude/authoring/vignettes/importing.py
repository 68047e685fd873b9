"""From a file of vignettes to a folder of patients, which `--backbone` takes."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from longitude.authoring.asking import Asker, Quote
from longitude.authoring.vignettes import naming
from longitude.authoring.vignettes.grounding import Presentation, Ungrounded, ground, presentation_of
from longitude.authoring.vignettes.joining import history_of, joined
from longitude.authoring.vignettes.proposing import REPLY_TOKENS, prompt, proposed
from longitude.authoring.vignettes.reading import read_vignettes
from longitude.backbone.imported.history import HISTORIES
from longitude.cohort.saving import LITTER
from longitude.errors import LongitudeError
from longitude.evaluate.runs.journal import replace
from longitude.tasks.claims import reader

CALLS, UNGROUNDED = "calls.jsonl", "ungrounded.jsonl"
_WHOLE = "vignette"  # the type of what is ungrounded when a whole vignette is
_MISHAPS = {"answered": "lists nothing", "cut_off": "was cut off", "refused": "was refused", "overflow": "overflowed"}


@dataclass(frozen=True, repr=False)
class Imported:
    """`patients` has the ids of each one's vignettes. `cost` is in dollars, or None if the model has no price."""

    folder: Path
    vignettes: int
    patients: list[list[str]]
    facts: int
    ungrounded: list[Ungrounded]
    cost: float | None

    def __repr__(self) -> str:
        used, several = sum(map(len, self.patients)), sum(len(each) > 1 for each in self.patients)
        lines = [
            f"{self.folder}: {len(self.patients):,} patients ({several:,} joined) from {used:,} of {self.vignettes:,} "
            f"vignettes, with {self.facts:,} facts" + (f", for ${self.cost:,.2f}" if self.cost else "")
        ]
        causes = Counter(("vignettes" if each.type == _WHOLE else "items", each.why) for each in self.ungrounded)
        lines += [f"Not grounded, and listed in {self.folder / UNGROUNDED}:"] * bool(causes)
        return "\n".join([*lines, *(f"{count:>7,} {what}: {why}" for (what, why), count in causes.most_common())])


class Import:
    def __init__(self, source: Path, out: Path, model: str, **settings: Any) -> None:
        vignettes = read_vignettes(source)
        ours = {*LITTER, CALLS, UNGROUNDED, HISTORIES}
        if out.exists() and (not out.is_dir() or any(e.name not in ours and e.name[0] != "." for e in out.iterdir())):
            raise LongitudeError(f"{out} already holds other files. Choose a new folder; nothing was changed.")
        reader(), naming.icd()  # so that a missing extra is found before anything is paid for
        read = [(each.id, presentation_of(each)) for each in vignettes]
        self._presentations = [each for _, each in read if isinstance(each, Presentation)]
        self._unusable = [Ungrounded(key, _WHOLE, "", "", why) for key, why in read if isinstance(why, str)]
        self._out, self._asker = out, Asker(out / CALLS, model, **settings)

    def quote(self) -> Quote:
        return self._asker.quote((prompt(seen.vignette.text), REPLY_TOKENS) for seen in self._presentations)

    def run(self, progress: Callable[[int, int], None] = lambda done, total: None) -> Imported:
        left, usable, total, answered = list(self._unusable), [], self.quote().calls, list[None]()

        def count() -> None:
            answered.append(None)
            progress(min(len(answered), total), total)

        with self._asker:
            replies = self._asker.ask([prompt(seen.vignette.text) for seen in self._presentations], count)
            for seen, reply in zip(self._presentations, replies, strict=True):
                items = proposed(reply.text or "") if reply.outcome == "answered" else None
                left += ground(seen, items or [])
                if seen.has("diagnosis"):
                    usable.append(seen)
                    continue
                why = "no diagnosis of it is grounded" if items else f"the model's reply {_MISHAPS[reply.outcome]}"
                left.append(Ungrounded(seen.vignette.id, _WHOLE, "", "", why))
            groups = joined(usable)
            histories = [history_of(group, left) for group in groups]
            replace(self._out / UNGROUNDED, "".join(json.dumps(each._asdict()) + "\n" for each in left).encode())
            replace(self._out / HISTORIES, "".join(each.model_dump_json() + "\n" for each in histories).encode())
        patients = [[seen.vignette.id for seen in group] for group in groups]
        facts, read = sum(len(each.facts) for each in histories), len(self._presentations) + len(self._unusable)
        return Imported(self._out, read, patients, facts, left, self._asker.spent)
