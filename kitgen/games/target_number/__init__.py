"""Target Number: lay cards on a grid, and take any line whose numbers you can work into the target."""

from kitgen.games.target_number.game import TargetNumber

GAME = TargetNumber
