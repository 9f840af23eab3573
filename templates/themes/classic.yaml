# A quiet reference book: white pages, a column of text with rule names beside it, and a band of waves.
fonts: {body: source-serif, heading: source-serif, label: source-sans}
palette: {accent: "#27497a"}
page: paper
columns: 1
ornament: waves
background: none
