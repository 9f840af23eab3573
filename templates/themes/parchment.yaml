# An old chronicle: inscribed capitals, two columns of brown-black type on cream, and a frieze of lozenges.
fonts: {body: lora, heading: cinzel, label: lora}
palette:
  accent: "#7c2418"
  ink: "#2b1f16"
  muted: "#5f4c3a"
  faint: "#c9b48e"
  black: "#241a13"
  red: "#9c2a18"
  blue: "#2b4a63"
  green: "#44592b"
  gold: "#c39330"
  brown: "#674419"
  tint: "#f1e3c3"
  plate: "#f4ead2"
  wood: "#e8d09c"
  dark-wood: "#c7a468"
  felt: "#e5e4c6"
  grey: "#ddd2ba"
  red-tint: "#f3dcc8"
  blue-tint: "#e3e5dc"
  green-tint: "#e6e6c8"
  gold-tint: "#f4e3b4"
page: paper
columns: 2
ornament: diamonds
background: "#fbf5e6"
