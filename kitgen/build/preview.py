"""The builds of `kitgen serve`. Each makes a part of the site, and shows what it can even if some games fail."""

from collections.abc import Container, Sequence
from pathlib import Path
from typing import NamedTuple

from kitgen.build.options import Options
from kitgen.build.output import opened
from kitgen.build.products import check_of
from kitgen.build.run import make, option_problems, plan
from kitgen.build.update import Update
from kitgen.problems import Problem
from kitgen.source.content import read_collection


class Preview(NamedTuple):
    """The site that is asked for, and the folder that it has to itself."""

    content: Path
    slugs: Sequence[str]
    options: Options
    folder: Path


class Previewed(NamedTuple):
    problems: dict[str, list[Problem]]  # by game; the empty name stands for the collection
    new_pages: bool


def build_part(preview: Preview, kinds: Container[str], owners: Container[str], *, frame_all: bool = True) -> Previewed:
    """Make these kinds of product for these games, and withdraw every download that is out of date.

    A game that fails keeps its last good page. Without `frame_all`, the home pages and other games' pages stay as
    they were, for a later call to bring up to date. Raises `SourceError` if the collection is at fault.
    """
    content, slugs, options, root = preview
    with opened(root, on_wait=lambda: None) as folder:
        collection = read_collection(content)
        possible, asked = plan(collection, slugs, options)
        update = Update(folder, collection, possible, options)
        needed = update.to_make(product for product in asked if product.kind in kinds and product.slug in owners)
        # Only pages are waited for. The rest leaves the other cores to the editor and the browser.
        outcomes = make(collection, needed, options, folder.stage, lambda *_: None, parallel="page" in kinds)
        made = {product: done for outcome in outcomes if not outcome.problems for product, done in outcome.done.items()}
        problems: dict[str, list[Problem]] = {}
        for outcome in outcomes:
            problems.setdefault(outcome.slug, []).extend(outcome.problems)
        downloads = [product for product in update.products if product.on_site and product.kind != "page"]
        for product in {*filter(update.is_outdated, downloads), *update.damaged(update.products)}:
            del update.products[product]
        update.add(made)
        update.frame(None if frame_all else owners)
        update.publish()
        checks = [check_of(slug) for slug in collection.chosen(slugs)]
        if "" in owners and not any(map(update.is_outdated, checks)):
            problems.setdefault("", []).extend(option_problems([update.products[check] for check in checks], options))
    return Previewed(problems, any(product.kind == "page" for product in made))
