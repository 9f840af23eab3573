// Python's words and forms as elements. All text goes in as text.
"use strict";
{
  const { make } = kitgen;
  table.words = table.setup.words;
  table.part = (name) => document.getElementById(`table_${name}`);
  table.symbols = new Map();
  table.addressOf = (svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));

  table.symbol = (name, alt) => make("img", { className: "symbol", src: table.symbols.get(name), alt, title: alt, decoding: "sync" });
  table.text = (text) => text.map(([words, symbol]) => (table.symbols.has(symbol) ? table.symbol(symbol, words) : words));
  table.plain = (text) => text.map(([words]) => words).join("");

  table.button = (label, onclick, className = "button") => make("button", { type: "button", className, onclick }, ...[label].flat());

  /** The rules open beside the game, which would take a while to load again. */
  table.cite = ({ id, number, name }) =>
    make("a", { className: "rule-link", href: `index.html#${id}`, target: "kitgen-rules" }, make("b", {}, number), ` ${name}`);

  table.line = ({ text, rules }) => [make("span", {}, ...table.text(text)), ...rules.flatMap((rule) => [" ", table.cite(rule)])];

  table.field = ({ name, label, value, kind, options, least, most, step = "1" }) => {
    let input;
    if (kind === "menu") input = make("select", {}, ...options.map(([value, label]) => make("option", { value }, label)));
    else if (kind === "switch") input = make("input", { type: "checkbox", checked: value === "true" });
    else if (kind === "number") input = make("input", { type: "number", min: least ?? "", max: most ?? "", step, required: true });
    else input = make("input", { autocomplete: "off", spellcheck: false, maxLength: 2000 });
    return make("label", { className: "field" }, make("span", {}, label), Object.assign(input, { name, value }));
  };

  table.valuesIn = (element) => {
    const inputs = [...element.querySelectorAll("input, select")];
    return Object.fromEntries(inputs.map((input) => [input.name, input.type === "checkbox" ? String(input.checked) : input.value]));
  };

  /** Where the clipboard is closed to the page, the text is shown for the reader to copy. */
  table.copy = async (text, place, done, { show = false } = {}) => {
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    const said = copied ? done : table.words["copy-by-hand"];
    const area = make("textarea", { value: text, readOnly: true, rows: show ? 10 : 2, ariaLabel: said, wrap: "off" });
    place.replaceChildren(make("p", { className: "aside" }, said), ...(show || !copied ? [area] : []));
    table.part("spoken").textContent = said;
  };

  table.seed = () => crypto.getRandomValues(new Uint32Array(1))[0];
}
