// The form of a new game. Python says which editions, settings and seats there are.
"use strict";
{
  const { make } = kitgen;
  const { words, field, valuesIn } = table;
  const [dialog, plan, fault] = ["dialog", "plan", "plan_fault"].map(table.part);
  const PLAYERS = ["person", "easy", "middle", "strong"].map((player) => [player, words[player]]);
  const edition = make("div");
  const count = make("div");
  const seats = make("div");
  const settings = make("div");
  const more = make("details", {}, make("summary", {}, words.settings), settings);
  plan.append(edition, count, make("fieldset", {}, make("legend", {}, words.players), seats), more);

  const choices = () => ({
    value: Object.values(valuesIn(edition))[0] ?? "",
    fields: { ...valuesIn(count), ...valuesIn(settings) },
    players: Object.values(valuesIn(seats)),
  });

  /** Only the parts that depend on what was changed are made again, so the focus stays. */
  async function replan(tap, parts) {
    const reply = await table.ask(() => ({ game: table.shown?.game ?? "", tap: { do: "plan", ...tap } }));
    fault.textContent = reply.fault ?? "";
    if (!reply.plan) return;
    const isCount = (setting) => setting.name === "players";
    const fields = new Map([
      [edition, reply.plan.edition ? [reply.plan.edition] : []],
      [count, reply.plan.settings.filter(isCount)],
      [settings, reply.plan.settings.filter((setting) => !isCount(setting))],
      [seats, reply.plan.seats.map((seat, index) => ({ name: `seat${index}`, label: seat.name, value: seat.player, kind: "menu", options: PLAYERS }))],
    ]);
    for (const part of parts) part.replaceChildren(...fields.get(part).map(field));
    more.hidden = !settings.children.length;
  }

  table.newGame = async () => {
    await replan({}, [edition, count, settings, seats]);
    dialog.showModal();
  };
  edition.addEventListener("change", () => replan({ ...choices(), fields: valuesIn(count) }, [count, settings, seats]));
  count.addEventListener("change", () => replan(choices(), [seats]));
  settings.addEventListener("invalid", () => (more.open = true), true);
  table.part("keep").onclick = () => dialog.close();
  dialog.addEventListener("close", () => table.resume());
  dialog.firstElementChild.addEventListener("submit", async (event) => {
    event.preventDefault();
    await table.ask(() => null); // the form may be about to change
    const reply = await table.send({ do: "begin", seed: table.seed(), ...choices() }, { quietly: true });
    fault.textContent = reply.fault ?? "";
    if (reply.fault) return;
    dialog.close();
    scrollTo(0, 0);
  });
}
