"""The rules website: each game's page from its document tree, and the MkDocs site around the pages."""
