// The home page's filter. Its state is in the address, so it survives a reload and a change of language.
"use strict";
{
  const form = document.querySelector(".filter");
  const cards = [...document.querySelectorAll(".card")];

  function fits(card, players, minutes, have) {
    const [fewest, most] = JSON.parse(card.dataset.players) ?? [0, null];
    return (
      (!players || (players >= fewest && players <= (most ?? Infinity))) &&
      (!minutes || Number(card.dataset.minutes) <= minutes) &&
      (!have.length || JSON.parse(card.dataset.needs).every((need) => have.includes(need)))
    );
  }

  function apply() {
    const chosen = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    const have = [...form.querySelectorAll("[name=have]:checked")].flatMap((box) => [box.value, box.dataset.includes]);
    for (const card of cards) card.hidden = !fits(card, Number(chosen.get("players")), Number(chosen.get("minutes")), have);
    for (const shelf of document.querySelectorAll(".shelf")) shelf.hidden = !shelf.querySelector(".card:not([hidden])");
    const shown = cards.filter((card) => !card.hidden).length;
    form.querySelector("output").textContent = kitgen.say("site-showing", shown, cards.length);
    form.querySelector(".no-games").hidden = shown > 0;
    form.querySelector("[type=reset]").hidden = !chosen.size;
    history.replaceState(null, "", location.pathname + (chosen.size ? `?${chosen}` : "") + location.hash);
  }

  if (form) {
    const asked = new URLSearchParams(location.search);
    for (const input of form.querySelectorAll("input")) input.checked ||= asked.getAll(input.name).includes(input.value);
    apply();
    form.addEventListener("change", apply);
    form.addEventListener("reset", () => {
      form.querySelector("input").focus();
      setTimeout(apply); // the event comes before the form is reset
    });
  }
}
