"""From a checked game to one document tree, with its figures painted and its parts made."""
