"""Secret Number: collect three of your secret rank before your discards give it away."""

from kitgen.games.secret_number.game import SecretNumber

GAME = SecretNumber
