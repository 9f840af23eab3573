"""Checking sources against the engine. Knows nothing of output formats."""
