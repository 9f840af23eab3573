"""Things to print and cut, and their placing on sheets."""
