"""A position, and what travels in it: the court, the catalogue, the house rules and the agenda."""
