# A family game's leaflet: round letters, bright colours and polka dots, on small pages.
fonts:
  body: nunito
  heading: {regular: fredoka, axes: {wght: 600}}
  label: {regular: nunito, axes: {wght: 500}}
palette:
  accent: "#c2185b"
  ink: "#26234a"
  muted: "#55527a"
  faint: "#c6c9e4"
  black: "#232046"
  red: "#c9300f"
  blue: "#1463c4"
  green: "#00775f"
  gold: "#ffb81f"
  brown: "#7d4a00"
  tint: "#fff4cf"
  soft: "#ffc9b0"
  plate: "#eef8fc"
  wood: "#ffe6a3"
  dark-wood: "#f7b96b"
  felt: "#d9f5e8"
  grey: "#dcdeee"
  red-tint: "#ffece5"
  blue-tint: "#e5f2ff"
  green-tint: "#e0f8ee"
  gold-tint: "#fff4cf"
page: a5
columns: 1
ornament: dots
background: none
