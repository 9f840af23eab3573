"""The places that a figure marks. One that exists nowhere in the figure is an error, never a mark left out."""

from kitgen.check.figure import Replayed
from kitgen.engine.view import Mark, View, boards_in, places_in
from kitgen.paint.context import Context, Frame
from kitgen.paint.view import paint_view
from kitgen.problems import Fault, suggestion

_ROOM = Frame(120)


def written_marks(replayed: Replayed) -> tuple[Mark, ...]:
    """The figure's own `labels` and `groups`, with the places of a board in its spelling."""
    spec = replayed.source.spec
    if not (spec.labels or spec.groups):
        return ()
    boards = [zone.board for zone in boards_in(replayed.game.view(replayed.start, replayed.viewer))]

    def spelled(text: str) -> str:
        return next(filter(None, (board.named(text) for board in boards)), text)

    labels = (Mark("text", (spelled(place),), text) for text, place in spec.labels.items())
    return (*labels, *(Mark("group", tuple(map(spelled, group))) for group in spec.groups))


def require_place(place: str, mark: Mark, replayed: Replayed, context: Context) -> None:
    """For a marked place that a panel does not show. It may be cropped off, hidden, or there at another moment.

    Raises `Fault` if it is none of these, or `SourceError` if the figure itself wrote the mark.
    """
    game, known = replayed.game, []
    moves = [step.move for step in replayed.steps]
    if refused := replayed.source.spec.refused:
        moves.append(refused.move)
    if any(place in game.move_notation.parse(move).named("card", "piece") for move in moves):
        return
    states = (replayed.start, *(step.after for step in replayed.steps))
    views: list[View] = [game.view(state, seat) for state in states for seat in {replayed.viewer, None}]
    if any(place in places_in(view) for view in views):
        return
    for view in views:  # a zone need not list its places, so long as it paints them
        known += [*paint_view(view, (), context, _ROOM).spots]
        if place in known:
            return
    data, written = replayed.source.data, written_marks(replayed)
    is_label = mark in written and mark.kind == "text"
    what = f"the label '{mark.text}'" if is_label else f"{'an' if mark.kind == 'arrow' else 'a'} {mark.kind}"
    message = f"{what} is marked on '{place}', which is no place of this figure{suggestion(place, known)}"
    if mark not in written:
        raise Fault("reference", message)
    raise (data.at("labels", mark.text) if is_label else data.at("groups")).error("reference", message)
