"""Launchers: stones form devices, and a round that flies from one can set off the next."""

from kitgen.games.launchers.game import Launchers

GAME = Launchers
