"""Imported once, by the process that the builds are forked from, so that each starts with its work half done."""

import kitgen.build.jobs
import kitgen.build.preview
import kitgen.web.downloads
import kitgen.web.site  # noqa: F401
from kitgen.build.fingerprint import digest_kitgen
from kitgen.web.page import page_template

digest_kitgen()  # of the code as it was loaded, whatever happens to its files later
for name in ("game.html", "blocks.html", "figure.html"):
    page_template(name)
