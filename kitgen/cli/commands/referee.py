import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from kitgen.check.engines import command_settings, engine_for, own_board
from kitgen.check.expect import are_rows
from kitgen.cli import options
from kitgen.engine.boards.names import GO_COLUMNS
from kitgen.engine.game import AnyGame, Refused
from kitgen.engine.replay import Step, play, state_line
from kitgen.source.content import read_collection
from kitgen.source.data import read_data
from kitgen.source.values import show

_MOST_LISTED = 100  # legal moves, in the text for people


@click.command()
@click.argument("name", metavar="GAME")
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
@click.option(
    "--from", "start", type=click.Path(path_type=Path), metavar="FILE", help="Start from a YAML or JSON position."
)
@options.content
@options.edition
@options.settings
@options.as_json
def command(
    name: str,
    moves: tuple[str, ...],
    start: Path | None,
    content: Path,
    edition: str | None,
    settings: dict[str, str],
    as_json: bool,
) -> None:
    """Play moves and show the position, or name the rule that refuses one."""
    engine = engine_for(read_collection(content), name)
    position = read_data(start) if start else None
    game, state = engine.start(edition, engine.typed(command_settings(settings)), position)
    if as_json:
        _print_line({"move": None, **state_line(game, state), "rules": []})
    for number, move in enumerate(moves, 1):
        try:
            step = play(game, state, move)
        except Refused as refusal:
            if as_json:
                _print_line({"move": game.spell(move), "refused": refusal.rule, "message": refusal.message})
            else:
                click.echo(_position_text(game, state))
                click.echo(f"move {number}, '{move}', is refused by the rule '{refusal.rule}': {refusal}", err=True)
            raise click.exceptions.Exit(1) from None
        state = step.after
        if as_json:
            _print_line({"move": step.move, **state_line(game, state), "rules": _rules_of(step)})
        else:
            click.echo(f"{number}. {step.move}  ({', '.join(_rules_of(step))})")
    if not as_json:
        click.echo(_position_text(game, state))


def _rules_of(step: Step) -> list[str]:
    """Each once, and last of all the one that ends the game, where a line that is fed back looks for it."""
    result = step.game.result(step.after)
    return sorted(dict.fromkeys(step.rules), key=lambda rule: result is not None and rule == result.rule)


def _print_line(line: dict[str, Any]) -> None:
    click.echo(json.dumps(line, ensure_ascii=False))


def _board_text(game: AnyGame, written: Sequence[str]) -> list[str]:
    """The rows, under their own names if they stand in straight columns."""
    rows, board = [row.split() for row in written], own_board(game)
    if not rows or (board and not (board.axes and len(board.rows) == len(rows))):
        return list(written)
    columns = board.axes[0].labels if board else GO_COLUMNS
    numbers = board.axes[1].labels if board else tuple(map(str, range(len(rows), 0, -1)))
    labelled: list[tuple[str, Sequence[str]]] = [*zip(numbers, rows, strict=False)]
    if len(set(map(len, rows))) == 1:
        labelled.append(("", columns[: len(rows[0])]))
    width = max(len(cell) for _, cells in labelled for cell in cells)
    return [f"{name:>2} " + " ".join(cell.ljust(width) for cell in cells).rstrip() for name, cells in labelled]


def _position_text(game: AnyGame, state: Any) -> str:
    line = state_line(game, state)
    text = _board_text(game, line.pop("board")) if are_rows(line.get("board")) else []
    legal, result = line.pop("legal"), line.pop("result")
    text += [f"{key}: {show(value)}" for key, value in line.items() if value not in (None, "", [], (), {})]
    if result:
        winners = result.get("winners") or [result["winner"]]
        text.append(f"result: won by {show(winners)}" if winners[0] else "result: nobody wins")
    else:
        more = f" and {len(legal) - _MOST_LISTED} more" if len(legal) > _MOST_LISTED else ""
        text.append(f"{'legal' if game.exhaustive else 'for example'}: {show(legal[:_MOST_LISTED])}{more}")
    return "\n".join(text)
