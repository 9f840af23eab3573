"""Decks: a spreadsheet's rows drawn through a layout."""
