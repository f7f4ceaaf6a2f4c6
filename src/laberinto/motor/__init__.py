"""The engine that both kinds of game share: the agenda, harm, effects and support actions. Private."""
