format: 1
figures:
  - id: advance
    position:
      rows:
        - {label: rolls, pieces: [die4, die6, die2]}
      counters: {steps: 12}
    shows: [advance]
    caption: {en: "You stop after three rolls, and move ${after.counters.steps} spaces.", ja: "3回振ってやめたので、${after.counters.steps}マス進みます。"}

  - id: stumble
    position:
      rows:
        - {label: rolls, pieces: [die5, die3, die1]}
      counters: {steps: 0}
    shows: [stumble]
    caption: {en: "The third roll is a 1, so you stay where you are.", ja: "3回目に1が出たので、進めません。"}
