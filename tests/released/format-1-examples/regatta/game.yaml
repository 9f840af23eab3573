format: 1
title: Regatta
goal:
  en: Pick the best wind, slip past your rivals, and be first back in the harbour.
  de: Schnappt euch den besten Wind, zieht an den anderen vorbei und seid zuerst zurück im Hafen.
players: 2-4
minutes: 20
needs: [printed-kit, pencils]
cover: art/cover.svg
credit:
  en: Regatta was made as an example for kitgen. The type is Righteous and Jost.
  de: Regatta ist als Beispiel für kitgen entstanden. Gesetzt in Righteous und Jost.

theme:
  fonts: {heading: righteous, body: jost, label: {regular: jost, axes: {wght: 450}}}
  palette:
    accent: "#b5351d"
    ink: "#0e2a47"
    muted: "#3c5a74"
    faint: "#c9c3ac"
    tint: "#d8eee6"
    soft: "#9fd6cd"
    paper: "#fdf6e4"
    plate: "#fdf6e4"
    red: "#bd331b"
    blue: "#245cb0"
    green: "#1c7250"
    gold: "#f4b23e"
  page: a5
  columns: 2
  ornament: none
  background: art/page.svg

settings:
  races: 3
  boost: 2

board:
  kind: picture
  picture: bay
  size: [250, 180]
  space_size: 19.6
  names_inside: true
  spaces:
    harbour: {at: [56, 154], size: 32}
    1: [50, 124]
    2: [27, 112]
    3: [50, 98]
    4: [27, 85]
    5: [50, 72]
    6: [27, 58]
    gull: {at: [42, 31], size: 23}
    7: [69, 23]
    8: [94, 20]
    9: [119, 24]
    10: [144, 21]
    11: [169, 19]
    bell: {at: [197, 26], size: 23}
    12: [222, 42]
    13: [230, 67]
    14: [223, 92]
    15: [229, 117]
    seal: {at: [216, 145], size: 23}
    16: [190, 158]
    17: [165, 160]
    18: [140, 157]
    19: [115, 160]
    20: [90, 157]
  edges: [harbour-1-2-3-4-5-6-gull-7-8-9-10-11-bell-12-13-14-15-seal-16-17-18-19-20-harbour]

pieces:
  red: {seat: red, art: boat, count: 1}
  yellow: {seat: yellow, art: boat, count: 1}
  blue: {seat: blue, art: boat, count: 1}
  green: {seat: green, art: boat, count: 1}

words:
  place-harbour: {en: Harbour, de: Hafen}
  place-gull: {en: Gull, de: Möwe}
  place-bell: {en: Bell, de: Glocke}
  place-seal: {en: Seal, de: Robbe}
  boat: {en: boat, de: Boot}
  wind: {en: Wind, de: Wind}

parts:
  - kind: board
    name: {en: 1 board, de: 1 Spielplan}
  - kind: pieces
    name: {en: 4 boats, de: 4 Boote}
    size: 20
  - kind: dice
    name: {en: 5 dice, de: 5 Würfel}
    count: 5
    side: 17
  - kind: form
    name: {en: 6 logs, de: 6 Logbücher}
    size: [92, 70]
    count: 6
    title: {en: Log, de: Logbuch}
    blocks:
      - table:
          header: [{en: Race, de: Wettfahrt}, {en: Red, de: Rot}, {en: Yellow, de: Gelb}, {en: Blue, de: Blau}, {en: Green, de: Grün}]
          rows: [["1", "", "", "", ""], ["2", "", "", "", ""], ["3", "", "", "", ""], [{en: Total, de: Summe}, "", "", "", ""]]
          widths: [3, 2, 2, 2, 2]
          align: centre
