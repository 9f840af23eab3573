"""The table: playing any game by taps. `answer.TableHost` is the whole of it, under `kitgen serve` and in a browser."""
