# `kitgen build` runs MkDocs with this file. It supplies the pages, and sets docs_dir and site_dir.
site_name: kitgen
strict: true
use_directory_urls: false # links end in .html, so that they work from disk
plugins: []
theme:
  name: null
  custom_dir: theme
