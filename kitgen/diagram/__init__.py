"""Stand-alone diagrams, from figure files, `$$` diagrams and SGF records."""
