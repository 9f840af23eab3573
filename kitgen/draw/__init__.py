"""Shapes in millimetres, type, and the writers that turn them into PDF and SVG."""
