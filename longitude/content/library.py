"""Loads the content files, and checks them against each other."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from longitude.content.schema import SYSTEMS, Chronic, DocumentKind, Episode, Pool, Service
from longitude.content.statements import LIFE_SLOTS, PRONOUN_SLOTS, Statement, Topic
from longitude.errors import LongitudeError
from longitude.ontology import ontology

FOLDER = Path(__file__).parent
Model = TypeVar("Model", bound=BaseModel)


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """YAML keeps the last of two equal keys, which would lose a topic in silence."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) != len(node.value):
            raise yaml.YAMLError(f"a key is repeated in the mapping at line {node.start_mark.line + 1}")
        return mapping


def read_yaml(file: Path) -> list[Any]:
    """The documents of a YAML file."""
    try:
        return list(yaml.load_all(file.read_text(encoding="utf-8-sig"), _Loader))
    except yaml.YAMLError as error:
        raise LongitudeError(f"{file.name} is not valid YAML: {error}") from None


def validated(model: type[Model], data: Any, file: Path) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:8])
        raise LongitudeError(f"{file.name}: " + "\n  ".join(faults)) from None
    except LongitudeError as error:
        raise LongitudeError(f"{file.name}: {error}") from None


@dataclass
class Library:
    """All clinical content, by id."""

    kinds: dict[str, DocumentKind]
    services: dict[str, Service]
    conditions: dict[str, Chronic] = field(default_factory=dict)
    episodes: dict[str, Episode] = field(default_factory=dict)
    pools: dict[str, Pool] = field(default_factory=dict)
    topics: dict[str, Topic] = field(default_factory=dict)

    @classmethod
    def load(cls, files: Iterable[Path]) -> Library:
        def table(model: type[Model], name: str) -> dict[str, Model]:
            file = FOLDER / name
            return {key: validated(model, data, file) for key, data in read_yaml(file)[0].items()}

        loaded = cls(table(DocumentKind, "documents.yaml"), table(Service, "services.yaml"))
        for file in files:
            for data in read_yaml(file):
                faults = list(loaded._add(data, file))
                if faults:
                    raise LongitudeError(f"{file.name}: " + "\n  ".join(faults[:12]))
        return loaded

    def every_episode(self) -> list[Episode]:
        """Those that stand alone, and those of a chronic condition."""
        return [*self.episodes.values(), *(each for chronic in self.conditions.values() for each in chronic.episodes)]

    def _add(self, data: Any, file: Path) -> Iterator[str]:
        if "contacts" in data:
            episode = validated(Episode, data, file)
            if not episode.source:
                yield f"{episode.id} needs a source"
            self.episodes[episode.id] = episode
            yield from self._add_episode(episode, set())
        elif "topics" in data:
            pool = validated(Pool, data, file)
            self.pools[pool.id] = pool
            yield from self._add_topics(pool.topics, set(pool.slots))
        else:
            chronic = validated(Chronic, data, file)
            self.conditions[chronic.condition] = chronic
            if chronic.specialty not in self.services:
                yield f"{chronic.specialty} is not in services.yaml"
            for topics in (chronic.onset, chronic.history, chronic.exam, chronic.assessment, chronic.plan):
                yield from self._add_topics(topics, set(chronic.details))
            for episode in chronic.episodes:
                yield from self._add_episode(episode, set(chronic.details))

    def _add_episode(self, episode: Episode, details: set[str]) -> Iterator[str]:
        for position, contact in enumerate(episode.contacts, start=1):
            where, written = f"{episode.id}, contact {position}", dict(contact.sections())
            if contact.by and contact.by not in (*self.services, "owner"):
                yield f"{where}: {contact.by} is not in services.yaml"
            for name in contact.kind:
                if name not in self.kinds:
                    yield f"{where}: {name} is not in documents.yaml"
                    continue
                if extra := set(written) - set(self.kinds[name].sections):
                    yield f"{where}: a {name} has no section {', '.join(sorted(extra))}"
                for section in self.kinds[name].needs:
                    if all(topic.optional for topic in written.get(section, {}).values()):
                        yield f"{where}: a {name} needs a topic under {section} that is not optional"
            for topics in written.values():
                yield from self._add_topics(topics, details | set(episode.details))

    def _add_topics(self, topics: dict[str, Topic], details: set[str]) -> Iterator[str]:
        known = details | PRONOUN_SLOTS | LIFE_SLOTS
        for topic in topics.values():
            if self.topics.setdefault(topic.id, topic) is not topic:
                yield f"{topic.id} is defined twice"
            for statements in topic.statements.values():
                for slot in (slot for statement in statements for slot in statement.wording.slots):
                    kind, _, analyte = slot.partition(":")
                    if slot not in known and not (kind == "result" and ontology().is_a(analyte, "measurement")):
                        yield f"{topic.id}: nothing fills <{slot}>; add it under details"


@cache
def library() -> Library:
    """The content that ships with the package."""
    return Library.load(sorted(FOLDER.glob("*/**/*.yaml")))


def statement_of(topic: str, grade: str | None, variant: int | None) -> Statement:
    """The one that a finding's concept, grade and variant pick."""
    return library().topics[topic].statements[grade or "any"][variant or 0]


@cache
def _systems() -> dict[str, str]:
    table: dict[str, list[str]] = read_yaml(FOLDER / "systems.yaml")[0]
    return {name: system for system in SYSTEMS for name in (system, *table[system])}


@cache
def system_of(topic: str) -> str | None:
    """The body system that an exam topic describes: by its name, or else the only one that its illness affects."""
    name, owner = topic.rpartition(".")[2], topic.partition(".")[0]
    illness = library().conditions.get(owner) or library().episodes.get(owner)
    return _systems().get(name) or (illness.systems[0] if illness and len(illness.systems) == 1 else None)
