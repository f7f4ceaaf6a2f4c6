"""The step, over either kind of game."""
