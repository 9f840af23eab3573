"""What several of the bundled games share. Nothing general needs it."""
