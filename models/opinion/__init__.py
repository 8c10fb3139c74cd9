"""Trains the second opinion on the thorough detector's bodies."""
