"""Fits the engine's network to positions of self-play. scripts/fit-network runs it."""
