"""Life Draw: turn up as many cards as you dare. Each one that is not of your kind costs a life."""

from kitgen.games.life_draw.game import LifeDraw

GAME = LifeDraw
