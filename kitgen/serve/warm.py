"""Imported once, by the process that the builds are forked from, so that each starts with its work half done."""

import gc

import jinja2.sandbox  # noqa: F401
from PIL import Image

import kitgen.build.jobs
import kitgen.build.preview
import kitgen.draw.svg_art
import kitgen.table.boxing
import kitgen.web.cards
import kitgen.web.downloads  # noqa: F401
from kitgen.build.fingerprint import digest_kitgen
from kitgen.cores import collect_seldom
from kitgen.source.markdown import markdown
from kitgen.source.words import words_in
from kitgen.web.page import page_template
from kitgen.web.site import warm_up

digest_kitgen()  # of the code as it was loaded, whatever happens to its files later
markdown()
words_in("en")
for name in ("game.html", "blocks.html", "figure.html", "cards.html"):
    page_template(name)
warm_up()
Image.preinit()
collect_seldom()
gc.freeze()  # or each build's collector would look through all this, and copy it
