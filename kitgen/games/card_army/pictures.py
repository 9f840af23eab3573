"""The table as a player sees it."""

from dataclasses import replace

from kitgen.engine.view import Band, Piece, Row, Tally, View, Word
from kitgen.games.card_army.state import PLAYERS, Force, State
from kitgen.games.common.cards import pieces

_FANNED = 7  # a larger graveyard is shown as a stack, and a smaller stock is always shown


def view(state: State, viewer: int | None, full_life: int) -> View:
    """Life is left out until blows have been struck, so that pictures of other rules stay small."""
    areas, tallies = [], []
    struck = bool(state.clash) or any(side.life != full_life for side in state.sides)
    for seat, name in enumerate(PLAYERS):
        life = Tally(f"life-{name}", Word("life"), str(state.sides[seat].life))
        if rows := _camp(state, seat, seen=viewer in (None, seat)):
            areas.append(Band((life, *rows) if struck else tuple(rows), Word(name), name))
        elif struck:
            tallies.append(replace(life, label=Word("life-of", (Word(name),))))
    areas += [Band((pile,), Word(pile.place)) for pile in _centre(state)]
    if clash := state.clash:
        tallies += [
            Tally("attack", Word("attack"), _sum(clash.attack)),
            Tally("defence", Word("defence"), _sum(clash.defence)),
            Tally("damage", Word("damage"), str(clash.damage)),
        ]
    return Band(tuple(areas)), Band(tuple(tallies))


def _centre(state: State) -> list[Row]:
    piles = []
    if dead := pieces(state.graveyard):
        if len(dead) <= _FANNED:
            piles.append(Row("graveyard", str(len(dead)), dead, "fan"))
        else:
            piles.append(Row("graveyard", "", dead, "stack"))
    if state.phase == "deal" or len(state.stock) < _FANNED or (state.reshuffled and state.phase == "draw"):
        piles.append(Row("stock", "", pieces(state.stock, seen=False), "stack"))
    return piles


def _sum(force: Force) -> str:
    terms = force.terms
    if 1 < len(terms) < 5:
        return f"{' + '.join(map(str, terms))} = {sum(terms)}"
    return str(sum(terms))


def _camp(state: State, seat: int, *, seen: bool) -> list[Row]:
    side, name = state.sides[seat], PLAYERS[seat]
    rows = []
    for soldier in side.army:
        cards = (
            *(Piece("card", face=card, turned=soldier.sideways) for card in soldier.cards),
            *pieces(soldier.weapon),
        )
        label = Word(f"soldier-{soldier.kind}", (str(soldier.power),))
        if soldier in state.attack.soldiers:
            label = Word("attacking", (label,))
        rows.append(Row(f"soldier-{soldier.cards[0]}", label, cards, "fan"))
    if seat == state.turn and state.attack.boost:
        rows.append(Row("boost", Word("boost"), pieces(state.attack.boost, seen=seen, private=True)))
    for number, pile in enumerate(side.zone, 1):
        cards = pieces(pile.cards, seen=seen or bool(pile.running), private=not pile.running)
        rows.append(Row(f"trap-{name}-{number}", Word(f"pile-{pile.running or 'set'}"), cards, "fan"))
    if side.hand:
        rows.append(Row(f"hand-{name}", Word("hand"), pieces(side.hand, seen=seen), "fan"))
    return rows
