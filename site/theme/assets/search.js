// Search by parts of words, which finds a Japanese word inside a compound with no need of a dictionary.
"use strict";
{
  const { make, say, root } = kitgen;
  const MOST = 40;
  const form = document.querySelector(".search");
  const input = form.querySelector("input");
  const results = form.querySelector(".results");
  const [status, list] = results.children;
  const indexes = {};

  /** Case, width, accents and the two kana make no difference. */
  const fold = (text) =>
    text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize("NFC").toLowerCase().replace(/[‘’]/g, "'")
      .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

  /** Enough of an English word to find its other forms. */
  const stem = (word) => word.replace(/^([a-z]{4,}?)(?:ies|ing|ed|es|e|s|y)$/, "$1").replace(/^([a-z]{2}[^s])s$/, "$1");

  async function indexOf(language) {
    const games = await kitgen.load(`search-${language}`, `${root.dataset.root}assets/search-${language}.js`);
    return (indexes[language] ??= games.flatMap(({ folder, name, entries }) => {
      const page = new URL(`${root.dataset.root}${folder}index.html`, location.href);
      const here = new URL(".", page).href === new URL(".", location.href).href;
      return entries.map(([anchor, title, text, keywords, readings]) => ({
        language, name, anchor, title, text, here,
        href: (here ? "" : page.href) + (anchor ? `#${anchor}` : here ? "#page_main" : ""),
        folded: { name: fold(name), title: fold(title), keywords: fold(keywords), text: fold(`${text} ${readings}`) },
      }));
    }));
  }

  function score(entry, words) {
    const { name, title, keywords, text } = entry.folded;
    let total = 0;
    let own = false; // a game's name narrows a search, but alone it does not find all of the game's rules
    for (const word of words) {
      const part = stem(word);
      const inside = Math.min(3, text.split(part).length - 1) + (text.includes(word) ? 1 : 0);
      const whole = title.replace(/^[\d.]+ /, "") === word || title.startsWith(`${word} `) || keywords.split(" ").includes(word);
      const points = inside + (title.includes(part) ? 12 : 0) + (keywords.includes(part) ? 10 : 0) + (whole ? 10 : 0);
      if (!points && !name.includes(part)) return 0;
      own ||= points > 0;
      total += Math.max(points, name.includes(part) ? 12 : 0);
    }
    if (!own) return 0;
    const named = !entry.anchor && words.every((word) => title.includes(word));
    return total + (entry.here ? 30 : 0) + (named ? 20 : 0) + (named && title === words.join(" ") ? 100 : 0);
  }

  /** The text round the first match, with the matches marked. */
  function excerpt(text, words, length) {
    const characters = [...text];
    const owners = []; // for each folded character, the one that it came from
    const folded = characters.map((character, index) => {
      const plain = fold(character);
      owners.push(...Array(plain.length).fill(index));
      return plain;
    }).join("");
    const marked = new Set();
    for (const word of words) {
      const part = folded.includes(word) ? word : stem(word);
      for (let at = folded.indexOf(part); at >= 0; at = folded.indexOf(part, at + 1)) {
        owners.slice(at, at + part.length).forEach((index) => marked.add(index));
      }
    }
    let start = Math.max(0, Math.min(characters.length - length, (marked.size ? Math.min(...marked) : 0) - Math.floor(length / 3)));
    const space = characters.indexOf(" ", start);
    if (start && space >= 0 && space - start < 12 && !marked.has(space - 1)) start = space + 1;
    const parts = start ? ["…"] : [];
    characters.slice(start, start + length).forEach((character, offset) => {
      if (!marked.has(start + offset)) parts.push(character);
      else if (parts.at(-1) instanceof Element) parts.at(-1).append(character);
      else parts.push(make("mark", {}, character));
    });
    return start + length < characters.length ? [...parts, "…"] : parts;
  }

  function item({ href, language, title, name, anchor, text }, words) {
    const length = /^(ja|zh|ko)/.test(language) ? 60 : 120;
    const link = make("a", { href, lang: language }, make("b", {}, ...excerpt(title, words, 200)), " ",
      make("small", {}, anchor ? name : ""), make("span", {}, ...excerpt(text, words, length)));
    link.normalize();
    return make("li", {}, link);
  }

  /** Looks in the page's language, and in the others only if that has nothing. */
  async function find(words) {
    for (const language of new Set([root.lang, ...root.dataset.languages.split(" ")])) {
      const scored = (await indexOf(language)).map((entry) => [score(entry, words), entry]).filter(([points]) => points);
      if (scored.length) return scored.sort((a, b) => b[0] - a[0]).map(([, entry]) => entry);
    }
    return [];
  }

  async function search() {
    const asked = input.value;
    const words = fold(asked).split(/[\s,、。?!"“”「」]+/).filter(Boolean);
    const found = words.length ? await find(words).catch(() => null) : [];
    if (asked !== input.value) return;
    results.hidden = !words.length;
    list.replaceChildren(...(found ?? []).slice(0, MOST).map((entry) => item(entry, words)));
    status.textContent = found ? say(found.length ? "site-found" : "site-nothing-found", found.length) : say("site-not-loaded");
    results.scrollTop = 0;
  }

  input.addEventListener("input", search);
  input.addEventListener("focus", search);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await search();
    list.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const stops = [input, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(document.activeElement) + step]?.focus();
    } else if (event.key === "Escape") {
      input.value = "";
      input.focus();
      results.hidden = true;
    }
  });
  list.addEventListener("click", () => {
    results.hidden = true;
    document.activeElement.blur();
  });
  for (const kind of ["pointerdown", "focusin"]) {
    document.addEventListener(kind, (event) => (results.hidden ||= !form.contains(event.target)));
  }
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== input && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      input.select();
      input.focus();
    }
  });
}
