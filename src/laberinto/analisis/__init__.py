"""Exact odds and simulation."""
