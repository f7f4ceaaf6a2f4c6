"""The one grammar in which actions and effects are read and written."""
