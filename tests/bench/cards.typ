#let (width, height) = (63.5mm, 88.9mm)
#let accent = rgb("#27497a")
#set page(paper: "a4", margin: (x: 9.75mm, y: 15mm), footer: text(8pt)[Print at 100%.])
#set text(font: "Source Sans Pro", size: 10pt)
#set par(leading: 0.55em)

#let front(card) = pad(3.2mm, block(width: 100%, height: 100%, stroke: 0.35mm + accent, radius: 2.6mm, inset: 2mm, {
  block(width: 100%, height: 12mm, fill: accent.lighten(90%), radius: 1.6mm, below: 3mm,
    align(center + horizon, text(13pt, accent, font: "Source Serif Pro", weight: "bold", card.title)))
  align(center, image(card.icon, height: 27mm))
  card.text
}))
#let back = pad(6mm, block(width: 100%, height: 100%, fill: accent.lighten(90%), stroke: 0.5mm + accent, radius: 2mm,
  align(center + horizon, circle(radius: 12mm, fill: white, stroke: 0.5mm + accent))))
#let sheet = grid.with(columns: (width,) * 3, rows: height)

#let deck = csv("deck.csv", row-type: dictionary)

#if "faces" in sys.inputs {
  set page(width: width + 0.25in, height: height + 0.25in, margin: 0.125in, footer: none)
  for card in deck { page(front(card)) }
  page(back)
} else {
  for cards in deck.chunks(9) {
    page(sheet(stroke: 0.2mm + gray, ..cards.map(front)))
    page({ set text(dir: rtl); sheet(..cards.map(_ => back)) })
  }
}
