"""The document tree as printed pages."""
