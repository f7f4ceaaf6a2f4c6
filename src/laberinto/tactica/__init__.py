"""Choosing actions."""
