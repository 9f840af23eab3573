format: 1
captions: strict
figures:
  - id: start
    position:
      pieces: {harbour: red+yellow+blue+green}
    caption:
      en: The fleet is ready. The course runs clockwise round the island.
      de: Die Flotte ist bereit. Der Kurs führt im Uhrzeigersinn um die Insel.

  - id: overtake
    position:
      pieces: {7: red, 8: blue, 10: yellow}
      rows: [{label: wind, pieces: [die2]}]
    moves: [red 7-9-11]
    shows: [overtake]
    panels: after
    crop: 7-11
    caption:
      en: >-
        Red has a ${2 is shown}. Spaces ${8 and 10 are before.filled} are taken and do not count, so Red sails from 7 by
        way of 9 to 11.
      de: >-
        Rot hat eine ${2 is shown}. Die Felder ${8 und 10 are before.filled} sind besetzt und zählen nicht, also segelt
        Rot von 7 über 9 nach 11.

  - id: hard-water
    position:
      pieces: {5: green}
      rows: [{label: wind, pieces: [die4]}]
    moves: [green 5-6-gull-7]
    shows: [hard-water]
    panels: after
    crop: 5-6-7
    caption:
      en: >-
        Green takes a ${4 is shown} on dark space ${5 is before.green}, turns the die over, and sails by its underside to
        ${7 is green}.
      de: >-
        Grün nimmt auf dem dunklen Feld ${5 is before.green} eine ${4 is shown}, dreht den Würfel um und segelt mit der
        Unterseite bis ${7 is green}.

  - id: buoy
    position:
      pieces: {11: blue}
      rows: [{label: wind, pieces: [die1]}]
    moves: [blue 11-bell, blue bell-12-13]
    shows: [buoy]
    panels: after
    crop: 11-13
    caption:
      en: Blue ends on ${Bell is moves.0} (1), and sails on at once to ${13 is blue} (2).
      de: Blau landet auf der ${Glocke is moves.0} (1) und segelt sofort weiter bis ${13 is blue} (2).

  - id: shoal
    position:
      pieces: {13: green, 14: yellow, 15: red}
    shows: [shoal]
    crop: 13-15
    sheet: false
    caption:
      en: The boat on ${14 is yellow} is aground. It chooses last, but still sails second.
      de: Das Boot auf ${14 is yellow} sitzt fest. Es wählt zuletzt, segelt aber weiterhin als zweites.

  - id: round-before
    position:
      pieces: {8: red, 7: yellow, 6: blue}
    crop: 6-8-11-14
    sheet: false
    caption:
      en: The leader is on ${8 is red}. The last boat is still in hard water, on ${6 is blue}.
      de: Das führende Boot liegt auf ${8 is red}. Das letzte steckt auf ${6 is blue} noch in schwerer See.

  - id: round-after
    position:
      pieces: {8: red, 7: yellow, 6: blue}
    setup: [red 8-12, yellow 7-11]
    moves: [blue 6-gull-7-8-9-10-bell-13-14]
    panels: after
    crop: 6-8-11-14
    sheet: false
    caption:
      en: Blue sails last, rounds ${Bell is moves.0}, and takes the lead on ${14 is blue}.
      de: Blau segelt zuletzt, rundet die ${Glocke is moves.0} und geht auf ${14 is blue} in Führung.
