"""A rulebook's outline: which headings are sections, which are rules, and what links to them."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from kitgen.problems import Problem, suggestion
from kitgen.source.tree import (
    RULE_FLAGS,
    SHEET_MARKS,
    Block,
    Divider,
    Heading,
    Picture,
    Section,
    Topic,
    with_texts,
)
from kitgen.spans import Span, Spans, plain

_ID = re.compile(r"#([a-z0-9][a-z0-9-]{0,59})")
_FILE = re.compile(r"[^:#./]*[./][^:]*$|[A-Z]+$")  # such as cards.md, ../print/ or LICENSE
_SECTION, _TOPIC = 2, 3


class TypedHeading(Heading):
    """A heading as it was typed, with the words in its braces."""

    marks: tuple[str, ...] = ()


def outlined(blocks: Sequence[Block], titles: Collection[str], problems: list[Problem]) -> tuple[Block, ...]:
    """The opening paragraphs, then the sections with their topics. Faults are added to `problems`."""
    typed_titles = [plain(block.title) for block in blocks if isinstance(block, TypedHeading)][:1]
    blocks = _without_title(_without_idle_dividers(blocks), titles)
    written = [block for block in blocks if isinstance(block, TypedHeading)]
    made = [
        _heading(heading, level, f"heading_{number}", problems)
        for number, (heading, level) in enumerate(zip(written, _levels(written), strict=True), 1)
    ]
    headings = iter(made)
    blocks = [next(headings) if isinstance(block, TypedHeading) else block for block in blocks]
    return _nest(_nest(_with_links_by_words(blocks, written, made, typed_titles), Topic), Section)


def _without_idle_dividers(blocks: Sequence[Block]) -> list[Block]:
    """A heading, or either end of the text, divides it already."""

    def idle(index: int) -> bool:
        if index in (0, len(blocks) - 1):
            return True
        return isinstance(blocks[index - 1], Heading) or isinstance(blocks[index + 1], Heading | Divider)

    return [block for index, block in enumerate(blocks) if not (isinstance(block, Divider) and idle(index))]


def _without_title(blocks: list[Block], titles: Collection[str]) -> list[Block]:
    """A first `# heading` is the title if it names the game, or opens the text and is not one of several."""
    places = [index for index, block in enumerate(blocks) if isinstance(block, TypedHeading)]
    first = blocks[places[0]] if places else None
    if not isinstance(first, TypedHeading) or first.level != 1:
        return blocks
    names_game = any(title.casefold() in plain(first.title).casefold() for title in titles)
    opens = all(isinstance(block, Picture) for block in blocks[: places[0]])
    peers = [index for index, block in enumerate(blocks) if isinstance(block, TypedHeading) and block.level == 1][1:]
    if names_game or (opens and peers[:1] in ([], [places[0] + 1])):
        return blocks[: places[0]] + blocks[places[0] + 1 :]
    return blocks


def _levels(headings: Sequence[TypedHeading]) -> Iterator[int]:
    """Where a `###` is marked as a rule, levels are as typed. Otherwise each is one below the heading it is under."""
    as_typed = any(heading.level == _TOPIC and _ID.match(" ".join(heading.marks)) for heading in headings)
    above: list[tuple[int, int]] = []  # each open heading's level, as typed and as set
    for heading in headings:
        above = [levels for levels in above if levels[0] < heading.level]
        if above and not (as_typed and heading.level <= _TOPIC):
            level = max(above[-1][1] + 1, _TOPIC + 1 if as_typed else 0)
        else:
            level = _SECTION if heading.level <= _SECTION else _TOPIC
        above.append((heading.level, level))
        yield level


def _heading(heading: TypedHeading, level: int, anchor: str, problems: list[Problem]) -> Section | Topic | Heading:
    where, words = heading.where, list(heading.marks)
    identifier = _ID.fullmatch(words[0]) if words else None
    key = words.pop(0)[1:] if identifier else ""
    editions = [edition for word in words if word.startswith("editions=") for edition in word[9:].split(",")]
    flags = [word for word in words if not word.startswith("editions=")]
    allowed = {_SECTION: ("aid", *SHEET_MARKS), _TOPIC: (*RULE_FLAGS, *SHEET_MARKS)}.get(level, ())
    if not identifier and any(word not in SHEET_MARKS for word in words):
        message = "braces after a heading start with its ID, in small letters, as in {#set-up}"
        problems.append(Problem(where, "markdown", message))
    else:
        for flag in (flag for flag in flags if flag not in allowed):
            message = f"this heading cannot be marked '{flag}'{suggestion(flag, allowed)}"
            problems.append(Problem(where, "markdown", message))
    sheet = next((SHEET_MARKS[flag] for flag in flags if flag in SHEET_MARKS), None)
    if level == _SECTION:
        return Section(where, key or anchor, heading.title, (), "aid" in flags, sheet=sheet)
    if level == _TOPIC:
        known = tuple(flag for flag in RULE_FLAGS if flag in flags)
        return Topic(where, key, heading.title, (), known, tuple(editions), anchor=key or anchor, sheet=sheet)
    return Heading(where, heading.title, level, key or anchor)


def _with_links_by_words(
    blocks: list[Block], written: Sequence[TypedHeading], made: Sequence[Section | Topic | Heading], titles: list[str]
) -> list[Block]:
    """Links such as `#game-end` lead to the heading with those words, as they do on GitHub.

    One to the top of the text, or to another file of the author's, has no place to lead to, and keeps only its words.
    """
    anchors = [f"#{heading.anchor}" for heading in made]
    targets: dict[str, str] = {}
    repeats: Counter[str] = Counter()
    for heading, anchor in zip(written, anchors, strict=True):
        slug = _slug(plain(heading.title))
        targets.setdefault(f"{slug}-{repeats[slug]}" if repeats[slug] else slug, anchor)
        repeats[slug] += 1
    known = set(anchors)

    tops = {"", "top", *map(_slug, titles)}

    def target(span: Span) -> str:
        if span.link in known:
            return span.link
        if not span.link.startswith("#"):
            return "" if span.text and _FILE.match(span.link) else span.link
        slug = _slug(span.link)
        return targets.get(slug, "" if span.text and slug in tops else span.link)

    def relinked(spans: Spans) -> Spans:
        return tuple(span._replace(link=target(span)) if span.link else span for span in spans)

    return [with_texts(block, relinked) for block in blocks]


def _slug(words: str) -> str:
    """Looser than any one site's rule for making these, so that it matches them all."""
    return re.sub(r"[-\s_]+", "-", re.sub(r"[^-\w\s]", "", words.casefold())).strip("-")


def _nest(blocks: Sequence[Block], heading: type[Topic | Section]) -> tuple[Block, ...]:
    """Move what follows each heading of one level into it."""
    groups: list[tuple[Block, list[Block]]] = []
    for block in blocks:
        if groups and isinstance(groups[-1][0], heading) and not isinstance(block, heading | Section):
            groups[-1][1].append(block)
        else:
            groups.append((block, []))
    return tuple(head._replace(blocks=tuple(body)) if isinstance(head, heading) else head for head, body in groups)
