format: 1
size: poker
accent: "#1d6a86"
front:
  regions:
    panel: {box: [4, 4, 55.5, 52], fill: "${colour}", radius: 3}
    icon: {box: [13, 14, 37.5, 37.5], art: "${icon}"}
    height: {box: [6, 6, 10, 10], text: "${height}", when: height, fill: accent, colour: white, radius: 5,
             size: 16, bold: true, align: centre, valign: middle}
    points: {box: [40, 6, 17, 10], text: {en: "${points} pt", ja: "${points}点"}, when: points, size: 13, bold: true,
                align: right, valign: middle}
    title: {box: [4, 57, 55.5, 11], size: 16, bold: true, font: serif, colour: accent, align: centre, valign: middle}
    text: {box: [6, 69, 51.5, 15], align: centre}
back:
  background: tint
  regions:
    emblem: {box: [16.75, 29.45, 30, 30], art: emblem}
