"""The site on this machine alone, rebuilt whenever a source is saved."""
