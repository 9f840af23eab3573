"""Dice Shogi: four rolled dice are an army, and each face moves in its own way."""

from kitgen.games.dice_shogi.game import DiceShogi

GAME = DiceShogi
