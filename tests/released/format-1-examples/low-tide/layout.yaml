format: 1
size: poker
accent: "#1d6a86"

# What all three types of card share. Each scene is painted with its bleed, so its box reaches past the cut.
front:
  regions:
    scene: {box: [-3.175, -3.175, 69.85, 95.25], art: "${scene}", fit: cover}
    subject: {box: [12.25, 14.5, 39, 39], art: "${icon}"}
    fade: {box: [0, 56, 63.5, 32.9], fill: [transparent, accent], opacity: 0.7}
    panel: {box: [4.5, 62, 54.5, 22.4], fill: "#fffaf0", fill_opacity: 0.94, radius: 2.5}
    banner: {box: [7, 57.5, 49.5, 9], points: [[0, 4.5], [3, 0], [46.5, 0], [49.5, 4.5], [46.5, 9], [3, 9]],
             fill: accent, stroke: "#fffaf0", stroke_width: 0.5}
    title: {box: [11, 57.5, 41.5, 9], font: fredoka, size: 16, bold: true, colour: white, align: centre, valign: middle}
    text: {box: [7, 67.3, 49.5, 13], size: 10.5, align: centre, valign: middle}
    kind: {box: [7, 79.8, 49.5, 4.4], text: {en: FIND, ja: 宝物}, font: fredoka, size: 8, colour: accent,
           align: centre, valign: middle}
    pennant: {box: [4.5, -4, 11, 25], points: [[0, 0], [11, 0], [11, 25], [5.5, 22], [0, 25]], when: height,
              fill: accent, stroke: "#fffaf0", stroke_width: 0.5}
    height: {box: [4.5, 3.3, 11, 10], font: fredoka, size: 22, bold: true, colour: white, align: centre, valign: middle}
    marks: {box: [5.5, 13.2, 9, 2.8], art: drop, repeat: height, gap: 0, colour: white, align: centre}
back:
  background: accent
  regions:
    pattern: {box: [-3.175, -3.175, 69.85, 95.25], art: scales, fit: cover}
    disc: {box: [14.75, 27.45, 34, 34], shape: circle, fill: ["#fff3cf", "#ffb870"], stroke: "#fffaf0", stroke_width: 0.8}
    emblem: {box: [16.75, 29.45, 30, 30], art: emblem, colour: "#14506b"}

choose: type
layouts:
  find:
    front:
      regions:
        coin: {box: [46.5, 4.5, 12.5, 12.5], shape: circle, fill: ["#ffe08a", "#f2a52e"], stroke: "#fffaf0",
               stroke_width: 0.5}
        points: {box: [46.5, 4.5, 12.5, 12.5], font: fredoka, size: 22, bold: true, colour: red, text_stroke: "#fffaf0",
                 align: centre, valign: middle}
        rare: {box: [43.6, 3.6, 5.6, 5.4], shape: star, turn: -14, when: points >= 3, fill: white, stroke: "#c97c22",
               stroke_width: 0.25}
  peril:
    accent: "#16284f"
    front:
      regions:
        subject: {box: [9, 8, 48, 48]}
        panel: {fill: accent, stroke: "#fffaf0", stroke_width: 0.25}
        banner: {fill: red}
        pennant: {fill: red}
        text: {colour: white}
        kind: {text: {en: PERIL, ja: 災難}, colour: soft}
  tool:
    accent: "#5b3577"
    front:
      regions:
        kind: {text: {en: TOOL, ja: 道具}}
        price: {box: [0, 4.5, 32, 9.5], points: [[-4, 0], [32, 0], [29, 4.75], [32, 9.5], [-4, 9.5]], fill: "#fffaf0"}
        cost: {box: [4, 4.5, 6, 9.5], font: fredoka, size: 20, bold: true, colour: accent, align: centre, valign: middle}
        pails: {box: [10.5, 6.4, 18, 5.5], art: pail, repeat: cost, colour: accent}
