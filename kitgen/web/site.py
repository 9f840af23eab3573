"""The MkDocs build, which frames the games' pages and adds the home pages, the search index and the theme."""

from collections.abc import Container, Iterator, Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from jinja2 import Environment, FileSystemLoader
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from kitgen.problems import located
from kitgen.resources import SITE
from kitgen.source.words import words_in
from kitgen.web.catalogue import Catalogue, Listed, Localised
from kitgen.web.scripts import script_of
from kitgen.web.table import table_assets, table_setup
from kitgen.web.theme import theme_files


def site_files(catalogue: Catalogue, runtime: Mapping[str, bytes], only: Container[str] | None) -> dict[str, bytes]:
    """Every file of the site but those that lie beside the games' pages, by its path in the site.

    `runtime` is the files with which a browser runs the tables, if it is to. With `only`, there are those
    games' pages and nothing else.
    """
    with TemporaryDirectory(prefix="kitgen-") as scratch:
        docs, built = Path(scratch, "docs"), Path(scratch, "site")
        docs.mkdir()
        config = load_config(str(SITE / "mkdocs.yml"), docs_dir=str(docs), site_dir=str(built))
        config.plugins["kitgen"] = _Pages(catalogue, runtime, only)
        build(config)
        return {file.relative_to(built).as_posix(): file.read_bytes() for file in built.rglob("*") if file.is_file()}


@cache
def _theme_environment() -> Environment:
    """In place of the one that MkDocs makes for each build, so that `kitgen serve` compiles the theme only once."""
    return Environment(loader=FileSystemLoader(SITE / "theme"), autoescape=True, trim_blocks=True, lstrip_blocks=True)


def warm_up() -> None:
    """Load what every build needs, for those that are forked from this process."""
    load_config(str(SITE / "mkdocs.yml"), docs_dir=str(SITE / "serve"))  # any folder will do
    for name in _theme_environment().list_templates(["html"]):
        _theme_environment().get_template(name)


class _Pages(BasePlugin):  # type: ignore[no-untyped-call,type-arg]
    """Gives MkDocs its pages. Their words go to the theme as data, so Markdown never reads them a second time."""

    def __init__(self, catalogue: Catalogue, runtime: Mapping[str, bytes], only: Container[str] | None) -> None:
        self.catalogue, self.runtime, self.is_whole = catalogue, runtime, only is None
        self.tables = {f"{game.language}/{game.slug}/play.md": game for game in catalogue.games if game.page.table}
        sites = {language: Localised(catalogue, language) for language in catalogue.languages}
        self.pages: dict[str, tuple[Localised, Listed | None]] = {
            "index.md": (sites[catalogue.languages[0]], None),
            **{f"{language}/index.md": (site, None) for language, site in sites.items()},
            **{f"{game.language}/{game.slug}/index.md": (sites[game.language], game) for game in catalogue.games},
            **{path: (sites[game.language], game) for path, game in self.tables.items()},
        }
        if only is not None:
            self.pages = {path: (site, game) for path, (site, game) in self.pages.items() if game and game.slug in only}

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        templates = {path: "game" if game else "home" for path, (_, game) in self.pages.items()}
        templates |= {path: "table" for path in templates if path in self.tables}
        sources = {path: f"---\ntemplate: {name}.html\n---\n".encode() for path, name in templates.items()}
        if self.is_whole:
            sources.update(_assets(self.catalogue))
            sources.update(table_assets(self.runtime) if self.tables else ())
        else:
            files = Files([])  # without the theme's own
        for path, content in sources.items():
            files.append(File.generated(config, path, content=content, inclusion=InclusionLevel.INCLUDED))
        return files

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        config.theme.static_templates.clear()  # the sitemap would stamp the date, and needs to know the host
        return _theme_environment()

    def on_page_context(self, context: TemplateContext, /, *, page: Page, **_: Any) -> Any:
        site, game = self.pages[page.file.src_uri]
        root = "../" * page.file.src_uri.count("/")
        table = table_setup(site, game, self.runtime) if game and page.file.src_uri in self.tables else None
        return {**context, "site": site, "game": game, "table": table, "look": site.look(game), "root": root}


def _assets(catalogue: Catalogue) -> Iterator[tuple[str, bytes]]:
    texts = [msgspec.json.encode(catalogue.collection.info).decode()]
    for language in catalogue.languages:
        games = [game for game in catalogue.games if game.language == language]
        index = [{"folder": game.folder, "name": game.page.name, "entries": game.page.entries} for game in games]
        script = script_of(f"search-{language}", index)
        texts += [script.decode(), *words_in(language).values()]
        yield f"assets/search-{language}.js", script
    with located(catalogue.collection.data.at("theme").where):
        files = theme_files(catalogue.theme, "".join(texts))
    yield from ((f"assets/{name}", data) for name, data in files.items())
