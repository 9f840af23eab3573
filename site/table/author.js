// An author's tools: setting up a position, and taking a figure or the record away.
"use strict";
{
  const { make } = kitgen;
  const { words, part, button } = table;
  const PIXELS = 300 / 25.4; // to the millimetre
  let restIsOpen = false;

  table.brush = "";

  table.editor = ({ brushes, fields, can_clear }) => {
    if (!brushes.some(([value]) => value === table.brush)) table.brush = brushes[0][0];
    const palette = make("div", { className: "choices brushes" });
    for (const [value, label] of brushes) {
      const brush = button(table.text(label), () => {
        table.brush = value;
        for (const other of palette.children) other.ariaPressed = other === brush;
      });
      Object.assign(brush.dataset, { key: `brush ${value}` });
      palette.append(Object.assign(brush, { ariaPressed: value === table.brush }));
    }
    const apply = make("button", { className: "button" }, words.apply);
    apply.dataset.key = "apply";
    const form = make("form", {}, ...fields.map(table.field), make("p", { className: "row" }, apply));
    form.onsubmit = (event) => {
      event.preventDefault();
      table.send({ do: "fill", fields: table.valuesIn(form) }, { keepsForm: true });
    };
    const rest = make("details", { className: "rest", open: restIsOpen, ontoggle: () => (restIsOpen = rest.open) });
    rest.append(make("summary", {}, words.rest), form);
    const done = button(words.arranged, () => table.send({}, { editing: false }), "button solid");
    const clear = can_clear ? [button(words.clear, () => table.send({ do: "clear" }))] : [];
    return [palette, rest, make("p", { className: "row" }, done, ...clear)];
  };

  async function exported(action) {
    const tap = { do: action, count: Number(part("count").value), value: table.refused };
    const reply = await table.ask(() => table.shown && { game: table.shown.game, editing: table.shown.editing, tap });
    part("export").replaceChildren(reply?.fault ? make("p", { className: "caution", role: "alert" }, reply.fault) : "");
    return reply?.export;
  }

  function save(address, name) {
    make("a", { href: address, download: name }).click();
  }

  async function pixels(svg) {
    const image = make("img", { src: table.addressOf(svg) });
    await image.decode();
    const [width, height] = svg.match(/viewBox="0 0 ([\d.]+) ([\d.]+)"/).slice(1).map((size) => Math.round(size * PIXELS));
    const canvas = make("canvas", { width, height });
    canvas.getContext("2d").drawImage(image, 0, 0, width, height);
    return URL.createObjectURL(await new Promise((resolve) => canvas.toBlob(resolve)));
  }

  function offer(name, action, use) {
    part(name).onclick = async () => {
      const made = await exported(action);
      if (made) await use(made);
    };
  }

  offer("figure", "export", async ({ text, svg }) => {
    await table.copy(text, part("export"), `${words.copied} ${words.paste}`, { show: true });
    part("export").prepend(make("img", { className: "preview", src: table.addressOf(svg), alt: "" }));
  });
  offer("svg", "export", ({ name, svg }) => save(table.addressOf(svg), `${name}.svg`));
  offer("png", "export", async ({ name, svg }) => save(await pixels(svg), `${name}.png`));
  offer("record", "record", ({ text }) => table.copy(text, part("export"), words.copied, { show: true }));

  part("arrange").onclick = () => table.send({ do: "arrange" }).then(() => scrollTo(0, 0));
  part("chance").onchange = (event) => table.send({ do: "chance", value: event.target.checked ? "chosen" : "drawn" });
  part("typed").onsubmit = (event) => {
    event.preventDefault();
    table.send({ do: "move", value: part("text").value }).then((reply) => reply?.note || (part("text").value = ""));
  };
}
