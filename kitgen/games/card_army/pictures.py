"""The table as a player sees it."""

from kitgen.engine.cards import pieces
from kitgen.engine.view import Band, Piece, Row, Tally, View, Word, Zone
from kitgen.games.card_army.state import PLAYERS, Force, State

_FANNED = 6  # a larger graveyard is shown as a stack, and a smaller stock is always shown


def view(state: State, viewer: int | None) -> View:
    areas = [_camp(state, seat, seen=viewer in (None, seat)) for seat in (0, 1)]
    if state.graveyard:
        layout = "fan" if len(state.graveyard) <= _FANNED else "stack"
        areas.append(Band((Row("graveyard", "", pieces(state.graveyard), layout),), Word("graveyard")))  # type: ignore[arg-type]
    if state.phase == "deal" or len(state.stock) < _FANNED or (state.reshuffled and state.phase == "draw"):
        areas.append(Band((Row("stock", "", pieces(state.stock, seen=False), "stack"),), Word("stock")))
    if not (clash := state.clash):
        return (Band(tuple(areas)),)
    totals = (
        Tally("attack", Word("attack"), _sum(clash.attack)),
        Tally("defence", Word("defence"), _sum(clash.defence)),
        Tally("damage", Word("damage"), str(clash.damage)),
    )
    return Band(tuple(areas)), Band(totals)


def _sum(force: Force) -> str:
    terms = force.terms
    return " + ".join(map(str, terms)) + f" = {sum(terms)}" if 1 < len(terms) < 5 else str(sum(terms))


def _camp(state: State, seat: int, *, seen: bool) -> Band:
    side, name = state.sides[seat], PLAYERS[seat]
    zones: list[Zone] = [Tally(f"life-{name}", Word("life"), str(side.life))]
    for soldier in side.army:
        cards = (
            *(Piece("card", face=card, turned=soldier.sideways) for card in soldier.cards),
            *pieces(soldier.weapon),
        )
        label = Word(f"soldier-{soldier.kind}", (str(soldier.power),))
        marching = soldier in state.attack.soldiers
        zones.append(
            Row(f"soldier-{soldier.cards[0]}", Word("attacking", (label,)) if marching else label, cards, "fan")
        )
    if seat == state.turn and state.attack.boost:
        zones.append(Row("boost", Word("boost"), pieces(state.attack.boost, seen=seen, private=True)))
    for number, pile in enumerate(side.zone, 1):
        cards = pieces(pile.cards, seen=seen or bool(pile.running), private=not pile.running)
        zones.append(Row(f"trap-{name}-{number}", Word(f"pile-{pile.running or 'set'}"), cards, "fan"))
    if side.hand:
        zones.append(Row(f"hand-{name}", Word("hand"), pieces(side.hand, seen=seen), "fan"))
    return Band(tuple(zones), Word(name), name)
