# The manual. `make manual` builds it; site/mkdocs.yml is for the rules website that kitgen itself builds.
site_name: kitgen
site_dir: build/manual
strict: true
use_directory_urls: false # links end in .html, so that they work from disk
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
exclude_docs: |
  /examples/*/*.md
  /theme/*.py
  __pycache__/
theme:
  name: readthedocs
  highlightjs: false # it would come from another server
  navigation_depth: 2
extra_css: [theme/manual.css]
hooks: [docs/theme/hooks.py]
markdown_extensions:
  - codehilite: {guess_lang: false, noclasses: true, pygments_style: default}

nav:
  - Start here: index.md
  - Guides:
      - guides/deck.md
      - guides/board-game.md
      - guides/look.md
      - guides/engine.md
      - guides/print-service.md
      - guides/publishing.md
      - example-games.md
  - Using kitgen:
      - commands.md
      - printing.md
      - website.md
      - table.md
      - diagrams.md
      - limits.md
  - Making a game:
      - writing.md
      - rulebooks.md
      - captions.md
      - boards.md
      - pieces.md
      - parts.md
      - cards.md
      - art.md
      - themes.md
      - languages.md
  - Rules as code:
      - engines.md
      - moves.md
      - plugins.md
      - examples.md
      - playtesting.md
  - The bundled games:
      - games.md
      - balance.md
      - style.md
  - The project:
      - speed.md
      - architecture.md
