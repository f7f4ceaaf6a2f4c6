"""What the effects do that belong to no chapter of the rules."""
