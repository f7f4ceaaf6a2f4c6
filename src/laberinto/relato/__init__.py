"""A game as people are shown it: views, narration, labels and pictures."""
