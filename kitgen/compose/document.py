"""A composed rulebook: the prose's tree with every directive, number and reference worked out."""

from dataclasses import dataclass
from typing import NamedTuple

from kitgen.draw.shapes import Drawing
from kitgen.draw.theme import Theme
from kitgen.paint.context import Context
from kitgen.problems import Where
from kitgen.source.tree import Block
from kitgen.spans import Spans


class Illustration(Block):
    """A figure where the prose places it."""

    id: str
    label: str  # "Figure 3"
    caption: Spans
    picture: Drawing
    description: str  # for those who cannot see it
    tags: tuple[str, ...] = ()  # its edition, its viewer, and settings that differ from the rulebook's

    @property
    def anchor(self) -> str:
        return figure_anchor(self.id)


def figure_anchor(name: str) -> str:
    # No heading's ID has an underscore, so a figure can share its name with a rule.
    return f"fig_{name}"


class Component(NamedTuple):
    picture: Drawing
    name: Spans
    note: Spans


class Gallery(Block):
    """The pictured list of components."""

    items: tuple[Component, ...]


class Definition(NamedTuple):
    name: Spans
    meaning: Spans
    rule: str
    link: bool | None = None


@dataclass(frozen=True)
class Rulebook:
    slug: str
    where: Where
    context: Context
    theme: Theme
    title: Spans
    other_titles: tuple[tuple[str, str], ...]  # language and title
    goal: Spans
    family: str
    players: str  # as printed
    minutes: str
    needs: tuple[str, ...]
    credit: Spans
    emblem: Drawing | None
    cover: Illustration | None
    cover_art: Drawing | None  # in its place
    key: Spans  # explains how the editors' words are marked, if there are any
    blocks: tuple[Block, ...]
    terms: tuple[Definition, ...]
    checked: bool  # whether an engine replayed the figures
    captions_checked: bool  # whether the replays confirm every fact in the captions
