"""Games as the plain data of a save, and back."""
