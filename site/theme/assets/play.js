// Figures that play. The build replayed them on the engine; this only shows one finished picture after another.
"use strict";

/** Every step and puzzle of the page, loaded when the first is wanted. */
kitgen.steps = async () => {
  const steps = await kitgen.load("steps", "steps.js");
  document.body.insertAdjacentHTML("beforeend", steps.sprites);
  steps.sprites = "";
  return steps;
};

{
  const { make, say } = kitgen;
  const SWIPE = 40; // pixels

  function arrow(name, label) {
    const icon = `<svg class="icon" aria-hidden="true"><use href="#icon_${name}"/></svg>`;
    return make("button", { type: "button", className: name, ariaLabel: label, title: label, innerHTML: icon });
  }

  for (const figure of document.querySelectorAll("[data-figure]")) {
    const moves = Number(figure.dataset.moves);
    const earlier = Number(figure.dataset.earlier); // moves that its caption counts before these
    const plate = figure.querySelector(".plate");
    const frame = plate.appendChild(make("div", { className: "frame" }));
    const status = figure.querySelector(".status");
    const playOn = figure.querySelector(".play-on");
    const playedFigure = new URLSearchParams(playOn?.search).get("figure");
    const summary = status.innerHTML;
    const previous = arrow("previous", say("site-previous"));
    const next = arrow("next", say("site-next"));
    const count = make("button", { type: "button", className: "count" }, say("site-step-through"));
    const label = figure.querySelector(".label").textContent;
    const controls = make("div", { className: "controls", role: "group", ariaLabel: label }, previous, count, next);
    plate.after(make("div", { className: "player" }, controls, status));
    status.ariaLive = "polite";
    figure.tabIndex = -1; // a click on the picture then brings it the arrow keys

    // The whole figure, as printed, is step -1. Stepping past either end comes back to it.
    let step = -1;
    async function show(wanted) {
      step = ((wanted + moves + 3) % (moves + 2)) - 1;
      const frames = await kitgen.steps().then((steps) => steps.figures[figure.dataset.figure], () => null);
      if (!frames) step = -1;
      const before = controls.getBoundingClientRect().top;
      if (status.contains(document.activeElement)) next.focus();
      figure.classList.toggle("playing", step >= 0);
      frame.innerHTML = step < 0 ? "" : frames[step].picture;
      frame.style.width = step < 0 ? "" : `${frame.firstChild.getAttribute("width") * 1.2}px`;
      status.innerHTML = step < 0 ? summary : frames[step].note;
      if (!frames) status.textContent = say("site-not-loaded");
      count.textContent = step < 0 ? say("site-step-through") : `${earlier + step} / ${earlier + moves}`;
      count.title = step < 0 ? "" : say("site-overview");
      if (playOn) playOn.search = `figure=${playedFigure}${step < 0 ? "" : `&step=${step}`}`;
      scrollBy(0, controls.getBoundingClientRect().top - before); // the buttons stay under the reader's thumb
    }

    previous.addEventListener("click", () => show(step - 1));
    next.addEventListener("click", () => show(step + 1));
    count.addEventListener("click", () => show(step < 0 ? 0 : -1));
    figure.addEventListener("keydown", (event) => {
      const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: moves, Escape: -1 }[event.key];
      if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      show(wanted);
    });
    let touched;
    plate.addEventListener("pointerdown", (event) => (touched = event.isPrimary ? event : null));
    plate.addEventListener("pointerup", (event) => {
      const across = touched ? event.clientX - touched.clientX : 0;
      if (Math.abs(across) > SWIPE && Math.abs(across) > Math.abs(event.clientY - touched.clientY)) show(step - Math.sign(across));
      touched = null;
    });
  }
}
