"""What every floor stands on: frozen values, names, validators and the game's enumerations."""
