"""Composing one language's rulebook."""

from collections.abc import Iterable, Iterator

from kitgen.check.figure import Replayed
from kitgen.check.figures import CheckedFigure
from kitgen.check.game import CheckedGame
from kitgen.check.prose import placed_figures
from kitgen.compose.document import Component, Definition, Gallery, Illustration, Rulebook
from kitgen.compose.figures import describe_figure, figure_picture, figure_tags
from kitgen.compose.kit import Kit
from kitgen.compose.narration import Narrator
from kitgen.compose.pictures import with_pictures
from kitgen.compose.references import References, editors_key
from kitgen.compose.switches import with_switches
from kitgen.draw.outlines import as_outlines
from kitgen.draw.shapes import Drawing
from kitgen.draw.text import Align
from kitgen.engine.view import Word
from kitgen.languages import lineage
from kitgen.problems import Fault, Problem, SourceError, Where, collected, suggestion
from kitgen.source.content import FigureSource
from kitgen.source.formats import Text, in_language
from kitgen.source.tree import Block, Bullets, Callout, Directive, Picture, ProseTable, Section, Topic, with_texts
from kitgen.source.values import fill_paths
from kitgen.spans import Span, Spans, parse, plain

FIGURE_ROOM = (120.0, 200.0)  # on a full page
_COVER_ROOM = (88.0, 200.0)


def answer_id(puzzle: str) -> str:
    """The ID of the illustration that answers a puzzle. No figure's own ID has an underscore."""
    return f"{puzzle}_answer"


def compose_rulebook(game: CheckedGame, kit: Kit, room: tuple[float, float]) -> Rulebook:
    """The rulebook of a game that passed its check, with figures that fit `room`. Raises `SourceError`."""
    composer = _Composer(game, kit, room)
    book = composer.rulebook()
    if composer.problems:
        raise SourceError(*composer.problems)
    return book


class _Composer:
    def __init__(self, game: CheckedGame, kit: Kit, room: tuple[float, float]) -> None:
        self.game, self.kit, self.room = game, kit, room
        self.source, self.context = game.source, with_pictures(kit.context, game.source.folder)
        self.prose = game.prose[self.context.language]
        self.references = References(self.prose, self.context)
        self.figures = {figure.spec.id: figure for figure in game.source.figures}
        self.editions = list(game.engine.kind.editions) if game.engine else []
        self.problems: list[Problem] = []
        self.terms = tuple(
            Definition(self.text(term.name, "terms", n), self.text(term.meaning, "terms", n), term.rule, term.link)
            for n, term in enumerate(self.source.info.terms)
        )

    def text(self, text: Text, *keys: str | int) -> Spans:
        """A text of `game.yaml`, which is found there under `keys`."""
        language = self.context.language
        with collected(self.problems, self.source.data.at(*keys).where):
            return self.context.rich(fill_paths(in_language(text, language), self.game.values, language))
        return ()

    def rulebook(self) -> Rulebook:
        source, context = self.source, self.context
        info, family = source.info, source.collection.family_of(source.slug)
        titles = {} if isinstance(info.title, str) else info.title
        needs: list[str] = []
        with collected(self.problems, source.data.at("needs").where):
            needs = [context.word(f"need-{need}") for need in info.needs]
        dash = context.word("range-dash")
        players = (info.players or (self.game.engine.players() if self.game.engine else "")).replace("-", dash)
        counted = "one-player" if players == "1" else "players-or-more" if players.endswith("+") else "players"
        return Rulebook(
            slug=source.slug,
            where=source.data.at("title").where,
            context=context,
            theme=self.kit.theme,
            title=self.kit.shop.title,
            other_titles=tuple(
                (code, plain(parse(title))) for code, title in titles.items() if code not in lineage(context.language)
            ),
            goal=self.text(info.goal, "goal"),
            family=plain(self.text(family[1].name)) if family else "",
            players=players and context.word(counted, players.rstrip("+")),
            minutes=info.minutes and context.word("minutes", info.minutes.replace("-", dash)),
            needs=tuple(needs),
            credit=self.text(info.credit or source.collection.info.credit, "credit"),
            emblem=self.kit.shop.emblem,
            cover=next(self.illustrations([info.cover], cover=True), None) if info.cover in self.figures else None,
            cover_art=self.cover_art(),
            key=editors_key(self.prose, context),
            blocks=self.blocks(with_switches(self.prose, self.game.switches, context, source.data.where)),
            terms=self.terms,
            checked=self.game.engine is not None,
            captions_checked=bool(self.game.replays) and not self.game.counts()["unchecked_facts"],
        )

    def cover_art(self) -> Drawing | None:
        name = self.source.info.cover
        with collected(self.problems, self.source.data.at("cover").where):
            return self.context.symbol(name) if name and name not in self.figures else None
        return None

    def blocks(self, blocks: Iterable[Block]) -> tuple[Block, ...]:
        composed: list[Block] = []
        for block in blocks:
            with collected(self.problems, block.where):
                composed += self.directive(block) if isinstance(block, Directive) else [self.block(block)]
        return tuple(composed)

    def block(self, block: Block) -> Block:
        resolved = self.references.resolved
        match block:
            case Bullets():
                return block._replace(items=tuple(map(self.blocks, block.items)))
            case Callout():
                return block._replace(blocks=self.blocks(block.blocks))
            case Topic():
                editions = self.game.enforced.get(block.id, block.editions)
                return block._replace(
                    name=resolved(block.name),
                    blocks=self.blocks(block.blocks),
                    number=self.references.numbers.get(block.id, ""),
                    editions=() if len(editions) == len(self.editions) else tuple(map(self.edition_name, editions)),
                )
            case Section():
                number = self.references.sections[block.id]
                return block._replace(title=resolved(block.title), blocks=self.blocks(block.blocks), number=number)
            case Picture():
                self.context.symbol(block.file)
        return with_texts(block, resolved)

    def edition_name(self, edition: str) -> str:
        return self.context.say(Word(f"edition-{edition}")) if self.editions else edition

    def directive(self, directive: Directive) -> Iterable[Block]:
        if directive.name == "figure":
            return self.illustrations(directive.arguments)
        if directive.name == "answers":
            return self.answers()
        makers = {"parts": self.gallery, "terms": self.glossary, "editions": self.comparison}
        return [makers[directive.name](directive.where)]

    def illustrations(self, names: Iterable[str], *, cover: bool = False) -> Iterator[Illustration]:
        for name in names:
            with collected(self.problems, self.figures[name].data.where):
                yield self.illustration(self.figures[name], cover)

    def illustration(self, figure: FigureSource, cover: bool) -> Illustration:
        spec, context = figure.spec, self.context
        checked, description = self.game.figures[spec.id], ""
        tags: tuple[str, ...] = ()
        if spec.equipment:
            specs = {made.spec.id or made.spec.kind: made.spec for made in self.kit.made}
            if spec.equipment.part not in specs:
                raise Fault(
                    "reference", f"there is no part '{spec.equipment.part}'{suggestion(spec.equipment.part, specs)}"
                )
            picture = specs[spec.equipment.part].drawing(self.kit.shop, spec.equipment.drawing, self.room[0])
        else:
            checked, replayed, picture = self.drawn(checked, cover)
            description = describe_figure(replayed, context)
            named = (self.edition_name(replayed.game.edition),) if spec.edition and len(self.editions) > 1 else ()
            tags = (*named, *figure_tags(replayed, context))
        caption: Spans = ()
        where = figure.data.at("caption", context.language).where
        with collected(self.problems, where):
            caption = context.rich(checked.captions.caption[context.language])
        label = self.references.figures.get(spec.id, "")
        return Illustration(
            where, spec.id, label, caption, picture, description or plain(caption), tags, sheet=spec.sheet
        )

    def drawn(self, checked: CheckedFigure, cover: bool) -> tuple[CheckedFigure, Replayed, Drawing]:
        """A figure that `--set` makes too large for its room is drawn as it was written."""
        assert checked.replayed
        try:
            picture = (
                figure_picture(checked.replayed, self.context, *_COVER_ROOM, cover=True)
                if cover
                else self.fitted(checked.replayed)
            )
        except Fault:
            if checked.written is None:
                raise
            return self.drawn(checked.written, cover)
        return checked, checked.replayed, picture

    def fitted(self, replayed: Replayed) -> Drawing:
        """On a page that a theme has made too small for it, a figure shrinks whole. Raises `Fault`."""
        width, height = self.room
        try:
            return figure_picture(replayed, self.context, width, height)
        except Fault as fault:
            if fault.code != "overflow" or not self.kit.theme.page:
                raise
        picture = figure_picture(replayed, self.context, *FIGURE_ROOM)
        return picture.scaled(min(1, width / picture.width, height / picture.height))

    def answers(self) -> Iterator[Illustration]:
        """The solutions of the puzzles, in the order in which they were set."""
        puzzles = [self.figures[name] for name, _ in placed_figures(self.prose) if self.figures[name].spec.puzzle]
        if not puzzles:
            raise Fault("reference", "::answers prints the solutions of this rulebook's puzzles, and there are none")
        context = self.context
        for spec, data in puzzles:
            if spec.puzzle:
                replayed = self.game.replays[spec.id]
                answer, narrator = replayed.answer(), Narrator(replayed.game, context)
                with collected(self.problems, data.at("puzzle", "answer").where):
                    comment = self.game.figures[spec.id].captions.answer[context.language]
                    yield Illustration(
                        data.at("puzzle").where,
                        answer_id(spec.id),
                        context.word("answer-to", self.references.figures[spec.id]),
                        context.rich(narrator.sentences(narrator.record(answer.steps, spec.first_number), comment)),
                        self.fitted(answer),
                        describe_figure(answer, context),
                    )

    def gallery(self, where: Where) -> Block:
        if not self.kit.made:
            raise Fault("reference", "::parts pictures the `parts` of game.yaml, and there are none")
        shop, items = self.kit.shop, []
        for spec, place, parts in self.kit.made:
            with collected(self.problems, place):
                items.append(
                    Component(as_outlines(spec.picture(shop, parts)), shop.text(spec.name), shop.text(spec.note))
                )
        return Gallery(where, tuple(items))

    def header(self, *keys: str) -> tuple[Spans, ...]:
        return tuple(self.context.spans(Word(key)) for key in keys)

    def glossary(self, where: Where) -> Block:
        if not self.terms:
            raise Fault("reference", "::terms lists the `terms` of game.yaml, and there are none")
        rows = [
            (
                tuple(span._replace(bold=True) for span in name),
                meaning,
                (self.references.number_of(rule),) if rule else (),
            )
            for name, meaning, rule, _ in self.terms
        ]
        return ProseTable(
            where, (self.header("term", "meaning", "rule-heading"), *rows), ("left", "left", "right"), sheet=False
        )

    def comparison(self, where: Where) -> Block:
        """The rules that only some editions have, as the engine says."""
        rows = []
        for rule, topic in self.references.rules.items():
            editions = self.game.enforced.get(rule, topic.editions) or self.editions
            if len(editions) < len(self.editions):
                name = (self.references.number_of(rule), Span(" "), *self.references.resolved(topic.name))
                rows.append((name, *((Span("✓" if edition in editions else "–"),) for edition in self.editions)))
        if not rows:
            raise Fault("reference", "::editions compares the editions' rules, and they have the same ones")
        header = self.header("rule-heading", *(f"edition-{edition}" for edition in self.editions))
        centred: list[Align] = ["centre"] * len(self.editions)
        return ProseTable(where, (header, *rows), ("left", *centred), sheet=False)
