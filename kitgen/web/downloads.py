"""The PDFs that the site offers, with their previews."""

from collections.abc import Mapping

from kitgen.draw.thumbnails import page_and_sheet_counts, thumbnail
from kitgen.web.records import Download, Image, Pdf


def offer(kind: str, by_paper: Mapping[str, bytes]) -> tuple[Download, dict[str, bytes]]:
    """A document's record and files. Its preview is the first page on the first paper."""
    files: dict[str, bytes] = {}
    pdfs = []
    for paper, pdf in by_paper.items():
        name, (pages, sheets) = f"{kind}-{paper}.pdf", page_and_sheet_counts(pdf)
        files[name] = pdf
        pdfs.append(Pdf(file=name, paper=paper, pages=pages, sheets=sheets, size=len(pdf)))
    webp, width, height = thumbnail(files[pdfs[0].file])
    preview = Image(f"{kind}.webp", width, height)
    return Download(kind=kind, pdfs=pdfs, preview=preview), files | {preview.file: webp}
