# A quiet reference book: white pages, figures beside their rules, and a band of waves.
fonts: {body: source-serif, heading: source-serif, label: source-sans}
palette: {accent: "#27497a"}
page: paper
columns: auto
ornament: waves
background: none
