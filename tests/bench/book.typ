#let book = json("book.json")
#let accent = rgb("#27497a")
#let japanese = book.language == "ja"
#set page(paper: "a4", columns: 2, margin: (x: 10mm, top: 10mm, bottom: 13.5mm), numbering: "1")
#set columns(gutter: 5mm)
#set text(font: if japanese { "Noto Sans JP" } else { "Source Serif Pro" }, size: 10pt, lang: book.language, hyphenate: true)
#set par(justify: japanese, leading: if japanese { 1em } else { 0.72em })
#set heading(numbering: "1.1")
#show heading: set text(fill: accent)

#let (pitch, columns) = (8mm, "ABCDEFGHJ".clusters())
#let stone(colour) = circle(radius: pitch * 0.48, fill: colour, stroke: 0.25mm)
#let stones = (X: stone(black), O: stone(white))
#let put(x, y, body) = place(dx: x * pitch, dy: y * pitch, box(width: pitch, height: pitch, align(center + horizon, body)))
#let empty = {
  place(dx: pitch, rect(width: 9 * pitch, height: 9 * pitch, fill: rgb("#efdcae")))
  place(dx: 1.5 * pitch, dy: 0.5 * pitch, grid(columns: (pitch,) * 8, rows: (pitch,) * 8, stroke: 0.2mm))
  for n in range(9) { put(n + 1, 9, text(8pt, columns.at(n))); put(0, n, text(8pt, str(9 - n))) }
}
#let board(rule) = box(width: 10 * pitch, height: 10 * pitch, {
  let rows = rule.after.map(row => row.split())
  empty
  for (y, row) in rows.enumerate() {
    for (x, cell) in row.enumerate() { if cell != "." { put(x + 1, y, stones.at(cell)) } }
  }
  for (n, move) in rule.moves.enumerate() {
    let (x, y) = (columns.position(c => c == move.first()), 9 - int(move.slice(1)))
    put(x + 1, y, text(if rows.at(y).at(x) == "X" { white } else { black }, weight: "bold", str(n + 1)))
  }
})

#for rules in book.rules.chunks(10) {
  heading(rules.first().name)
  for rule in rules {
    heading(level: 2, rule.name)
    for paragraph in rule.paragraphs { par(paragraph) }
    figure(board(rule), caption: rule.caption, kind: image)
  }
}
