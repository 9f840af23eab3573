// The home page's filter. Its state is in the address, so it survives Back, a reload and a change of language.
"use strict";
{
  const form = document.querySelector(".filter");
  const cards = [...document.querySelectorAll(".card")];

  function fits(card, players, minutes, have) {
    const [fewest, most] = JSON.parse(card.dataset.players) ?? [0, null];
    const printed = have.includes("printed-kit") ? JSON.parse(card.dataset.printed) : [];
    return (
      (!players || (players >= fewest && players <= (most ?? Infinity))) &&
      (!minutes || Number(card.dataset.minutes) <= minutes) &&
      (!have.length || JSON.parse(card.dataset.needs).every((need) => have.includes(need) || printed.includes(need)))
    );
  }

  const choices = () => new URLSearchParams([...new FormData(form)].filter(([, value]) => value));

  /** The choices and the list both follow the address, so the three cannot disagree. */
  function followAddress() {
    const asked = new URLSearchParams(location.search);
    for (const input of form.querySelectorAll("input")) {
      input.checked = input.defaultChecked || asked.getAll(input.name).includes(input.value);
    }
    const chosen = choices();
    const have = [...form.querySelectorAll("[name=have]:checked")].flatMap((box) => [box.value, box.dataset.includes]);
    for (const card of cards) card.hidden = !fits(card, Number(chosen.get("players")), Number(chosen.get("minutes")), have);
    for (const shelf of document.querySelectorAll(".shelf")) shelf.hidden = !shelf.querySelector(".card:not([hidden])");
    const shown = cards.filter((card) => !card.hidden).length;
    form.querySelector("output").textContent = kitgen.say("site-showing", shown, cards.length);
    form.querySelector(".no-games").hidden = shown > 0;
    form.querySelector("[type=reset]").hidden = !chosen.size;
  }

  function choose(chosen) {
    history.pushState(null, "", location.pathname + (chosen.size ? `?${chosen}` : ""));
    followAddress();
  }

  if (form) {
    followAddress();
    for (const kind of ["pageshow", "popstate"]) addEventListener(kind, followAddress);
    form.addEventListener("change", () => choose(choices()));
    form.addEventListener("reset", (event) => {
      event.preventDefault();
      form.querySelector("input").focus();
      choose(new URLSearchParams());
    });
  }
}
