"""Running a build: which jobs there are, which are already done, and getting their files safely into place."""
