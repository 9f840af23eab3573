"""A whole build, or a whole check."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from kitgen.build.options import Options
from kitgen.build.outcome import Outcome
from kitgen.build.output import Done, Stage, opened
from kitgen.build.products import SITE, Product, is_wanted, possible_products
from kitgen.build.update import Update
from kitgen.cores import on_all_cores
from kitgen.languages import borrowed
from kitgen.permission import code_permitted
from kitgen.problems import Problem, SourceError, Where, suggestion
from kitgen.source.content import Collection, languages_of, read_collection

Progress = Callable[[int, int], None]


class Summary(NamedTuple):
    games: dict[str, Done]
    problems: list[Problem]
    files: int = 0
    borrowed: Sequence[tuple[str, str]] = ()  # the language and key of each word that is in English for want of its own

    def counts(self) -> dict[str, int]:
        totals: Counter[str] = Counter()
        for done in self.games.values():
            totals.update(done.report.get("counts", {}))
        kinds = (
            "rules",
            "conduct_rules",
            "checked_figures",
            "unchecked_figures",
            "equipment_drawings",
            "unchecked_facts",
        )
        return {"games": len(self.games), **{kind: totals[kind] for kind in kinds}}


def check(content: Path, slugs: Sequence[str], options: Options, progress: Progress) -> Summary:
    """Find all that would stop a build, and write nothing. Raises `SourceError` if there is no game to check."""
    collection = read_collection(content)
    _, wanted = plan(collection, slugs, options)
    return _summary(wanted, {}, make(collection, wanted, options, None, progress), options)


def build(
    content: Path, slugs: Sequence[str], options: Options, out: Path, progress: Progress, say: Callable[[str], None]
) -> Summary:
    """Check and build. If there are problems, `out` stays as it was. Raises `SourceError`.

    Products that are not asked for stay as earlier builds left them, unless the site needs them and they are damaged.
    """
    with opened(out, on_wait=lambda: say(f"Waiting for another build in {out}")) as folder:
        collection = read_collection(content)
        possible, asked = plan(collection, slugs, options)
        update = Update(folder, collection, possible, options)
        has_site = SITE in update.products and (out / "site").is_dir()
        frames = "site" in options.only or (has_site and update.holdings.left_the_site)
        unasked = update.products.keys() - asked if frames else ()
        damaged = {product: update.products.pop(product) for product in update.damaged(unasked)}
        mended = [product for product in possible if product in damaged and has_site]
        outcomes = make(collection, update.to_make([*asked, *mended]), options, folder.stage, progress)
        summary = _summary(asked, update.products, outcomes, options)
        if summary.problems:
            return summary
        update.add({product: done for outcome in outcomes for product, done in outcome.done.items()})
        strangers = {product: done for product, done in damaged.items() if product not in mended and has_site}
        _mend_from_their_homes(strangers, update, options, folder.stage)
        if frames:
            update.frame()
        update.publish()
    if lost := sorted({product.slug or product.document for product in strangers if product not in update.products}):
        say(f"Damaged, and off the site until built again from their own content folder: {', '.join(lost)}")
    built = [update.products[product] for product in ([*asked, SITE] if frames else asked)]
    files = sum(not path.startswith(".") for done in built for path in done.files)
    return summary._replace(files=files, borrowed=_borrowed_by(built))


def _mend_from_their_homes(damaged: Mapping[Product, Done], update: Update, options: Options, stage: Stage) -> None:
    """Make again what can be of other content folders' products. Settings and `--run-code` were not meant for those."""
    for home in sorted({done.home for done in damaged.values()}):
        with suppress(SourceError), code_permitted(False):
            collection = update.holdings.collection_at(home)
            possible, _ = plan(collection, (), options)
            products = [product for product in possible if product in damaged and damaged[product].home == home]
            for outcome in make(collection, products, replace(options, settings={}), stage, lambda *_: None):
                if not outcome.problems:
                    update.adopt({product: done for product, done in outcome.done.items() if product in products}, home)


def plan(collection: Collection, slugs: Sequence[str], options: Options) -> tuple[list[Product], list[Product]]:
    """All the products that the collection can have, and those that are asked for. Raises `SourceError`."""
    possible = list(possible_products({slug: list(languages_of(folder)) for slug, folder in collection.games.items()}))
    chosen = set(collection.chosen(slugs))
    owners = chosen | {""} if len(chosen) == len(collection.games) else chosen
    return possible, [product for product in possible if is_wanted(product, owners, options)]


def make(
    collection: Collection,
    products: Iterable[Product],
    options: Options,
    stage: Stage | None,
    progress: Progress,
    *,
    parallel: bool = True,
) -> list[Outcome]:
    """One job makes all the products of a game, or of one of the collection's documents in one language."""
    groups: dict[object, list[Product]] = {}
    for product in products:
        groups.setdefault(product.slug or (product.document, product.language), []).append(product)
    if not groups:
        return []
    from kitgen.build.jobs import collection_job, compose_for_all, game_job
    from kitgen.build.library import Library

    library = Library(collection, options)
    prepare = partial(compose_for_all, library, [group[0] for group in groups.values()], options)
    jobs = [
        partial(_noting_words, game_job if group[0].slug else collection_job, library, group, options, stage)
        for group in groups.values()
    ]
    outcomes = {}
    progress(0, len(jobs))
    for index, outcome in on_all_cores(jobs, prepare) if parallel else enumerate(job() for job in jobs):
        outcomes[index] = outcome
        progress(len(outcomes), len(jobs))
    # The anthology meets its games' problems again, so theirs go first and give the order.
    order = sorted(outcomes, key=lambda index: (jobs[index].args[0] is collection_job, index))
    for outcome in outcomes.values():
        outcome.problems.sort(key=lambda problem: problem.where)
    return [outcomes[index] for index in order]


def _noting_words(job: Callable[..., Outcome], *arguments: object) -> Outcome:
    """Run a job. Its products keep the words that it took from English, so that a cached build lists them too."""
    borrowed.clear()
    outcome = job(*arguments)
    for product, done in outcome.done.items():
        if words := sorted(word for word in borrowed if word[0] == product.language):
            done.report["borrowed"] = words
    return outcome


def _borrowed_by(products: Iterable[Done]) -> list[tuple[str, str]]:
    return sorted({(language, key) for done in products for language, key in done.report.get("borrowed", ())})


def _summary(
    wanted: Iterable[Product], kept: Mapping[Product, Done], outcomes: list[Outcome], options: Options
) -> Summary:
    done = {**kept, **{product: made for outcome in outcomes for product, made in outcome.done.items()}}
    games = {product.slug: done.get(product, Done()) for product in wanted if product.kind == "check"}
    problems = list(dict.fromkeys(problem for outcome in outcomes for problem in outcome.problems))
    problems = problems or option_problems(list(games.values()), options)
    return Summary(games, problems, borrowed=_borrowed_by(done.values()))


def option_problems(checks: Sequence[Done], options: Options) -> list[Problem]:
    """A language or a setting that none of the games has is a slip, not a wish for nothing."""
    problems = []
    for option, kind, asked in (("--lang", "language", options.languages), ("--set", "setting", options.settings)):
        known = sorted({name for done in checks for name in done.report[f"{kind}s"]})
        missing = [name for name in asked if name not in known]
        problems += [
            Problem(Where(option), kind, f"no game here has the {kind} '{name}'{suggestion(name, known)}")
            for name in missing
        ]
    return problems
