// The picture, and what can be tapped on it.
"use strict";
{
  const [board, picture, layer] = ["board", "picture", "targets"].map(table.part);
  const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  let targets = [];
  let current = ""; // the place that Tab comes to
  let room = [0, 0];

  function shape(tag, attributes) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }

  function button({ place, label, box: [x, y, width, height], outline, round, empty, state }) {
    const box = { x: x - width / 2, y: y - height / 2, width, height };
    const group = shape("g", { role: "button", "aria-label": label, "data-place": place, tabindex: -1 });
    if (state) group.dataset.state = state;
    if (state === "entered") group.setAttribute("aria-pressed", true);
    else if (!state && !table.shown.editing) group.setAttribute("aria-description", table.words.nothing);
    group.append(outline ? shape("polygon", { class: "reach", points: outline }) : shape("rect", { class: "reach", ...box }));
    group.append(shape("rect", { class: empty ? "rim bare" : "rim", ...box, rx: round ? width / 2 : 1 }));
    // On a piece the dot sits at the foot, where it hides no face.
    const dot = { class: "dot", cx: x, cy: empty ? y : y + height / 2, r: empty ? Math.min(width, height, 9) * 0.11 : 0.95 };
    if (state === "legal") group.append(shape("circle", dot));
    return group;
  }

  const elementOf = (place) => [...layer.children].find((element) => element.dataset.place === place);

  function makeCurrent(place) {
    elementOf(current)?.setAttribute("tabindex", -1);
    current = place;
    elementOf(current)?.setAttribute("tabindex", 0);
  }

  /** The next in a direction, and on the same line if there is one. */
  function towards([across, down], among) {
    const [x, y] = targets.find((target) => target.place === current).box;
    const costs = among.map(({ place, box }) => {
      const ahead = (box[0] - x) * across + (box[1] - y) * down;
      const aside = Math.abs((box[0] - x) * down + (box[1] - y) * across);
      return { place, cost: ahead > 0.5 ? ahead + 3 * aside : Infinity };
    });
    return costs.filter(({ cost }) => cost < Infinity).sort((one, other) => one.cost - other.cost)[0]?.place;
  }

  table.board = {
    /** The picture keeps a little room that it no longer needs, so that it does not jump as counters come and go. */
    show(shown) {
      board.hidden = !shown;
      if (!shown) {
        picture.replaceChildren();
        picture.ariaLabel = "";
        return layer.replaceChildren();
      }
      room = [shown.width, shown.height].map((size, axis) => (size < room[axis] * 0.85 ? size : Math.max(size, room[axis])));
      const frame = `${(shown.width - room[0]) / 2 - 1} -1 ${room[0] + 2} ${room[1] + 2}`;
      board.style.setProperty("--across", room[0] + 2);
      board.style.setProperty("--down", room[1] + 2);
      picture.innerHTML = shown.svg;
      picture.ariaLabel = shown.description;
      for (const svg of [picture.firstElementChild, layer]) svg.setAttribute("viewBox", frame);
      targets = shown.targets;
      layer.replaceChildren(...targets.map(button));
      const legal = targets.filter((target) => target.state === "legal");
      const known = targets.some((target) => target.place === current);
      const hinted = targets.find((target) => target.state === "hinted");
      makeCurrent(hinted?.place ?? (known ? current : ((legal[0] ?? targets[0])?.place ?? current)));
    },
    hasLegal: () => targets.some((target) => target.state === "legal" || target.state === "hinted"),
    element: () => elementOf(current),
  };

  layer.addEventListener("click", (event) => {
    const place = event.target.closest("[data-place]")?.dataset.place;
    if (place === undefined) return;
    makeCurrent(place);
    table.tapPlace(place);
  });
  layer.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || !elementOf(current)) return;
    if (event.key === "Enter" || event.key === " ") table.tapPlace(current);
    else if (event.key in DIRECTIONS) {
      makeCurrent(towards(DIRECTIONS[event.key], event.shiftKey ? targets.filter((target) => target.state) : targets) ?? current);
      elementOf(current).focus();
    } else return;
    event.preventDefault();
  });
}
