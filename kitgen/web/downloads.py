"""The PDFs that the site offers, with their previews."""

from collections.abc import Mapping

from kitgen.draw.thumbnails import page_and_sheet_counts, thumbnail
from kitgen.web.records import Download, Image, Pdf


def offer(kind: str, by_paper: Mapping[str, bytes]) -> tuple[Download, dict[str, bytes]]:
    """A document's record and files. The first paper gives the previews: the first page, and one from the middle."""
    files: dict[str, bytes] = {}
    pdfs, previews = [], []
    for paper, pdf in by_paper.items():
        name, (pages, sheets) = f"{kind}-{paper}.pdf", page_and_sheet_counts(pdf)
        files[name] = pdf
        pdfs.append(Pdf(file=name, paper=paper, pages=pages, sheets=sheets, size=len(pdf)))
    for index in sorted({0, pdfs[0].pages // 2}):
        webp, width, height = thumbnail(files[pdfs[0].file], index)
        previews.append(Image(f"{kind}-page-{index + 1}.webp", width, height))
        files[previews[-1].file] = webp
    return Download(kind=kind, pdfs=pdfs, previews=previews), files
