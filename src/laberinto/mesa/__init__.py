"""A game at a table: seats, record, undo, buttons and saves."""
