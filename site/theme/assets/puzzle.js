// Puzzles. The build had the engine judge every try; this finds the try that the reader tapped, and shows its verdict.
"use strict";
{
  const { make, say } = kitgen;
  const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const boxed = (element, box) =>
    ["left", "top", "width", "height"].forEach((side, index) => (element.style[side] = `${box[index]}%`));

  /** A button for each point. The board is one stop for Tab, and the arrow keys move about it. */
  function targetsOf(figure, tap) {
    const boxes = JSON.parse(figure.dataset.targets);
    const layer = make("div", { className: "targets", role: "group", ariaLabel: say("site-tap") });
    for (const [place, box] of Object.entries(boxes)) {
      const button = make("button", { type: "button", value: place, ariaLabel: place, tabIndex: layer.firstChild ? -1 : 0 });
      boxed(layer.appendChild(button), box);
      button.addEventListener("click", () => tap(place));
    }
    layer.addEventListener("focusin", (event) => {
      for (const button of layer.children) button.tabIndex = button === event.target ? 0 : -1;
    });
    layer.addEventListener("keydown", (event) => {
      const way = WAYS[event.key];
      if (!way) return;
      event.preventDefault();
      const [x, y] = boxes[event.target.value];
      const costs = [...layer.children].map((button) => {
        const [dx, dy] = [boxes[button.value][0] - x, boxes[button.value][1] - y];
        const ahead = dx * way[0] + dy * way[1];
        return [ahead > 1 ? ahead + 2 * Math.abs(dx * way[1] - dy * way[0]) : Infinity, button];
      });
      costs.filter(([cost]) => cost < Infinity).sort((a, b) => a[0] - b[0])[0]?.[1].focus();
    });
    return layer;
  }

  for (const figure of document.querySelectorAll("[data-puzzle]")) {
    const board = figure.querySelector(".board");
    const start = { picture: board.innerHTML, board: JSON.parse(figure.dataset.board) };
    const layer = board.appendChild(targetsOf(figure, tap));
    const status = make("div", { className: "status", ariaLive: "polite" });
    const controls = make("div", { className: "controls" });
    figure.querySelector(".plate").after(make("div", { className: "player" }, status, controls));
    let puzzle; // once it has loaded
    let line = []; // the right tries so far
    let taps = [];

    const button = (words, act) => make("button", { type: "button", onclick: act }, words);
    const tries = () => puzzle?.turns[line.length] ?? [];
    const offer = (moves) => moves.map((attempt) => button(attempt.label, () => play(attempt)));

    /** Draw a position, say something of it, and offer some buttons with the moves that need no tap. */
    function show(position, verdict, words, note = "", buttons = offer(tries().filter((attempt) => !attempt.taps.length))) {
      board.firstElementChild.outerHTML = position.picture;
      board.style.width = `${board.firstElementChild.getAttribute("width") * 1.35}px`;
      boxed(layer, position.board);
      for (const target of layer.children) {
        target.className = taps.includes(target.value) ? (verdict === "illegal" ? "refused" : "chosen") : "";
      }
      figure.dataset.verdict = verdict;
      status.innerHTML = note;
      if (words) status.prepend(make(verdict ? "strong" : "span", { className: "verdict" }, words));
      const focused = controls.contains(document.activeElement);
      controls.replaceChildren(...buttons, ...(line.length ? [button(say("site-restart"), () => resume([]))] : []));
      if (focused) layer.querySelector("[tabindex='0']")?.focus({ preventScroll: true });
    }
    const current = () => line.at(-1) ?? start;

    function resume(from, words = say("site-tap")) {
      [line, taps] = [from, []];
      show(current(), "", words);
    }

    function play(attempt) {
      if (attempt.verdict === "illegal") {
        taps = attempt.taps;
        const words = attempt.taps.length ? say("site-illegal", attempt.taps.join("–")) : say("site-refused");
        show(current(), "illegal", words, puzzle.reasons[attempt.rule]);
        taps = [];
        return;
      }
      taps = [];
      if (attempt.verdict === "right") line = [...line, attempt];
      const back = attempt.verdict === "wrong" ? [button(say("site-try-again"), () => resume(line))] : undefined;
      show(attempt, attempt.verdict, "", attempt.note, back);
    }

    async function load() {
      puzzle = await kitgen.steps().then((steps) => steps.puzzles[figure.dataset.puzzle], () => undefined);
    }

    async function tap(place) {
      await load();
      if (!puzzle) return show(current(), "", say("site-not-loaded"));
      if (line.length === puzzle.turns.length) return;
      // No move is judged on the board that a wrong try left, so a tap there only takes the try back.
      if (figure.dataset.verdict === "wrong") return resume(line, say("site-taken-back"));
      const starting = (places) => tries().filter((attempt) => places.every((at, index) => attempt.taps[index] === at));
      if (taps.at(-1) === place) return resume(line);
      const afresh = !starting([...taps, place]).length && starting([place]).length;
      taps = afresh ? [place] : [...taps, place];
      const open = starting(taps);
      const whole = open.filter((attempt) => attempt.taps.length === taps.length);
      if (!open.length) return play({ verdict: "illegal", taps, rule: puzzle.otherwise });
      if (open.every(({ rule }) => rule && rule === open[0].rule)) return play({ ...open[0], taps });
      // Of several moves at one point, those that the rules refuse are only clutter, unless all are refused.
      const legal = whole.filter((attempt) => attempt.verdict !== "illegal");
      if (whole.length && whole.length === open.length && legal.length < 2) return play(legal[0] ?? whole[0]);
      show(current(), "", say(whole.length ? "site-which" : "site-tap-more", taps.join("–")), "", offer(legal));
    }

    resume([]);
    // Moves that need no tap, such as a pass, are offered as soon as the reader turns to the puzzle.
    for (const kind of ["pointerenter", "focusin"]) {
      figure.addEventListener(kind, async () => {
        if (puzzle) return;
        await load();
        if (!taps.length && !line.length && !figure.dataset.verdict) resume([]);
      }, { once: true });
    }
  }
}
