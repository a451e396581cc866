"""Runs cases as pytest tests."""
