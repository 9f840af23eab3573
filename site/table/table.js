// The table. It knows no rule: it sends each tap to Python with the game so far, and shows what comes back.
"use strict";
{
  const { make } = kitgen;
  const { words, part, button } = table;
  const root = document.getElementById("table");
  const PIXELS = 4.2; // to a millimetre of the picture, at the least
  const KEYS = [..."1234567890+−×÷()"];
  let shownAt = 0;
  let turn = 0; // counts the reader's taps. A bot's move is dropped if one comes while it thinks.
  let botMoves = 0; // in a row. A long run of them is shown ever faster.
  let waiting = 0;
  let wantsFocus = false;

  table.shown = null;
  table.refused = "";

  function request(tap, changes) {
    const { game, entered, holder, editing } = table.shown ?? {};
    const width = Math.min(Math.max(Math.round(root.querySelector(".felt").clientWidth / PIXELS / 1.3), 86), 130);
    return { game, entered, holder, editing, width, symbols: [...table.symbols.keys()], tap, ...changes };
  }

  function busy(change) {
    waiting += change;
    root.ariaBusy = waiting > 0;
  }

  /** With `quietly`, a fault is left to the caller. With `keepsForm`, a refusal leaves what was typed. */
  table.send = (tap, { quietly, keepsForm, ...changes } = {}) => {
    turn += 1;
    busy(1);
    return table.ask(
      () => request(tap, changes),
      (reply) => {
        // Back then returns to the game that these leave.
        if (["begin", "arrange"].includes(tap.do) && reply.shown && table.shown) history.pushState(null, "");
        if (keepsForm && reply.note) showNote(reply);
        else if (reply.shown) show(reply);
        else if (!quietly) fail(reply.fault, () => table.send(tap, changes));
        if (quietly && !reply.shown) table.resume();
        busy(-1);
      },
    );
  };

  table.tapPlace = (place) => table.send(table.shown.editing ? { do: "edit", value: place, brush: table.brush } : { do: "place", value: place });

  /** Let the bot whose turn it is move. */
  table.resume = () => {
    if (table.shown?.stage === "person" || table.shown?.seats.every((seat) => seat.player !== "person")) botMoves = 0;
    if (table.shown?.stage !== "bot" || part("dialog").open) return;
    const asked = ++turn;
    const pause = getComputedStyle(root).getPropertyValue("--pause") / (1 + botMoves++ / 6);
    table.ask(() => asked === turn && request({ do: "bot" })).then((reply) => {
      const finish = () => asked === turn && (reply.shown ? show(reply) : fail(reply.fault, table.resume));
      if (reply) setTimeout(finish, shownAt + pause - performance.now());
    });
  };

  function fail(cause, again) {
    const lines = [make("p", {}, table.shown ? words.failed : words["not-opened"]), make("p", { className: "aside" }, cause)];
    const row = make("p", { className: "row" }, button(words.retry, again), button(words["new-title"], table.newGame));
    part("spoken").textContent = `${lines[0].textContent} ${cause}`;
    if (table.shown) return part("note").replaceChildren(make("div", { className: "note refused" }, ...lines, row));
    root.dataset.stage = "failed";
    part("loading").hidden = true;
    part("veil").hidden = false;
    part("veil").replaceChildren(...lines, row);
  }

  function keepSymbols(symbols = {}) {
    for (const [name, svg] of Object.entries(symbols)) table.symbols.set(name, table.addressOf(svg));
  }

  function show(reply) {
    const { shown } = reply;
    const before = table.shown;
    const focused = document.activeElement;
    const wasOnBoard = part("targets").contains(focused);
    wantsFocus ||= wasOnBoard || Boolean(focused.closest?.(".turn, .veil"));
    table.shown = shown;
    shownAt = performance.now();
    keepSymbols(reply.symbols);
    remember(shown);
    root.dataset.stage = shown.stage;
    root.dataset.moves = shown.moves;
    part("loading").hidden = true;
    table.board.show(shown.picture);
    showVeil(shown);
    part("seats").replaceChildren(...shown.seats.map(seat));
    part("status").replaceChildren(...table.text(shown.status));
    part("controls").replaceChildren(...controls(shown));
    const news = showLog(shown);
    showNote(reply);
    part("undo").ariaDisabled = !shown.can_undo;
    part("hint").ariaDisabled = shown.stage !== "person";
    part("secret").hidden = !shown.secret;
    part("chance").hidden = !shown.chance;
    part("chance").control.checked = shown.chance === "chosen";
    if (shown.game !== before?.game || !shown.picture) part("export").replaceChildren();
    if (!reply.note) part("spoken").textContent = [...news, table.plain(shown.begun), table.plain(shown.status)].join(" ");
    if (wantsFocus) refocus(focused, wasOnBoard);
    table.resume();
  }

  /** Whoever plays by keyboard is left where the next thing is to be done. */
  function refocus(focused, wasOnBoard) {
    wantsFocus = false;
    if (focused.isConnected && focused !== part("status") && focused !== document.body) return;
    const same = [...part("controls").querySelectorAll("[data-key]")].find((one) => one.dataset.key === focused.dataset?.key);
    const onBoard = (table.board.hasLegal() || (wasOnBoard && table.shown.editing)) && table.board.element();
    const first = root.querySelector(".veil:not([hidden]) button, #table_controls :is(input, button)");
    const next = (table.shown.editing && same) || onBoard || first || part("status");
    // On a phone, the focus would bring up a keyboard.
    (next.matches("input") && matchMedia("(pointer: coarse)").matches ? part("status") : next).focus({ preventScroll: true });
  }

  function remember({ game, entered, editing }) {
    try {
      history.replaceState({ entered, editing }, "", `${location.pathname}#game=${game}`);
    } catch {
      // Safari allows only so many in a minute. The next will do.
    }
    for (const link of document.querySelectorAll(".languages a[href*='play.html']")) link.hash = `game=${game}`;
  }

  function seat({ name, player, mark, symbol }) {
    const about = mark === "won" ? words.won : words[player];
    const item = make("li", { className: mark }, symbol ? table.symbol(symbol, "") : "", make("b", {}, name), make("small", {}, about));
    return Object.assign(item, { ariaCurrent: mark === "turn" });
  }

  function showVeil({ stage, picture, status }) {
    const reveal = [make("p", { className: "aside" }, words["others-away"]), button(words.reveal, () => table.send({ do: "reveal" }), "button solid")];
    part("veil").hidden = Boolean(picture);
    part("veil").replaceChildren(...(picture ? [] : [make("p", {}, ...table.text(status)), ...(stage === "cover" ? reveal : [])]));
  }

  function controls(shown) {
    const row = (...children) => [make("p", { className: "row" }, ...children)];
    if (shown.stage === "editing") return table.editor(shown.editor);
    if (shown.stage === "handover") return row(button(words.hide, () => table.send({ do: "cover" }), "button solid"));
    if (shown.stage === "over") return row(button(words.again, table.newGame, "button solid"));
    if (shown.stage !== "person") return [];
    const parts = [];
    if (shown.entered.length) parts.push(make("p", { className: "begun" }, make("span", {}, ...table.text(shown.begun)), button(words.cancel, cancel, "plain")));
    if (table.board.hasLegal()) parts.push(make("p", { className: "aside" }, words[shown.choices.length ? "tap-or-choose" : "tap"]));
    parts.push(...shown.blanks.map(blank));
    const choices = shown.choices.map(({ label, tap }) => button(table.text(label), () => once(shown, tap)));
    return [...parts, make("div", { className: "choices" }, ...choices)];
  }

  /** A button that is pressed twice before its answer comes must not act on the next turn too. */
  function once(shown, tap) {
    if (shown === table.shown && !waiting) table.send(tap);
  }

  const cancel = () => table.send({}, { entered: [] });

  function blank({ kind, label, example }, index) {
    const isNumber = kind === "count" || kind === "number";
    const input = make("input", { id: `table_blank${index}`, value: example, required: true, autocomplete: "off", maxLength: 200 });
    input.inputMode = { count: "numeric", number: "decimal" }[kind] ?? "text";
    const stepper = (sign, by) =>
      Object.assign(button(sign, () => (input.value = Math.max(kind === "count" ? 0 : -Infinity, (Number(input.value) || 0) + by))), { ariaLabel: words[by > 0 ? "more" : "less"] });
    const keys = [...KEYS.map((key) => button(key, () => (input.value += key))), button("⌫", () => (input.value = input.value.slice(0, -1)))];
    const form = make("form", { className: "blank" }, make("label", { htmlFor: input.id }, ...table.text(label)));
    form.firstChild.classList.toggle("unseen", table.plain(label) === table.plain(table.shown.begun));
    form.append(...(isNumber ? [stepper("−", -1), input, stepper("+", 1)] : [input]), make("button", { className: "button solid" }, words.ok));
    if (kind === "sum") form.append(make("div", { className: "choices keys" }, ...keys));
    form.onsubmit = (event) => {
      event.preventDefault();
      table.send({ do: "value", value: input.value }, { keepsForm: true });
    };
    return form;
  }

  function showNote({ note, symbols }) {
    keepSymbols(symbols);
    table.refused = note?.kind === "refused" ? note.move : "";
    if (!note) return part("note").replaceChildren();
    const box = make("div", { className: `note ${note.kind}` });
    if (note.kind === "hint") {
      const shown = table.shown;
      box.append(make("p", {}, words.suggested), button(table.text(note.line.text), () => once(shown, { do: "move", value: note.move }), "button solid"));
    } else box.append(make("p", {}, ...table.line(note.line)));
    if (note.quote.length) box.append(make("blockquote", {}, ...note.quote.map((text) => make("p", {}, ...table.text(text)))));
    part("note").replaceChildren(box);
    part("spoken").textContent = [note.kind === "hint" ? words.suggested : "", ...[note.line.text, ...note.quote].map(table.plain)].join(" ");
  }

  let logged = []; // each line on show, as JSON, with its element

  /** Gives the words of the lines that are new. */
  function showLog({ log, seats }) {
    const known = logged;
    logged = log.map((line, index) => {
      const key = JSON.stringify(line);
      if (known[index]?.key === key) return known[index];
      const byBot = line.seat !== null && seats[line.seat].player !== "person";
      return { key, words: table.plain(line.text), element: make("li", { className: byBot ? "theirs" : "" }, ...table.line(line)) };
    });
    part("log").replaceChildren(...logged.map((line) => line.element).reverse());
    part("latest").replaceChildren(...log.slice(-2).map((line) => make("p", {}, ...table.text(line.text))));
    return logged.filter((line) => !known.includes(line)).slice(-4).map((line) => line.words);
  }

  function open() {
    const asked = new URLSearchParams(location.hash.slice(1) || location.search);
    if (table.shown && !asked.has("game") && !asked.has("figure")) return remember(table.shown); // such as the skip link
    const fresh = { entered: [], holder: null, editing: false };
    if (asked.has("game")) return table.send({}, { ...fresh, ...history.state, game: asked.get("game") });
    const count = asked.has("step") ? Number(asked.get("step")) : null;
    table.send(asked.has("figure") ? { do: "figure", value: asked.get("figure"), count, seed: table.seed() } : { do: "begin", seed: table.seed() }, fresh);
  }

  for (const name of ["undo", "hint"]) part(name).onclick = () => part(name).ariaDisabled !== "true" && table.send({ do: name });
  part("new").onclick = table.newGame;
  part("link").onclick = () => table.copy(location.href, part("note"), words["link-copied"]);
  root.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.isComposing && table.shown?.entered.length && !part("dialog").open) cancel();
  });
  addEventListener("hashchange", open);
  open();
}
