// Search by parts of words, which finds a Japanese word inside a compound with no need of a dictionary.
"use strict";
{
  const { make, say, root } = kitgen;
  const AT_A_TIME = 40;
  const form = document.querySelector(".search");
  const input = form.querySelector("input");
  const results = form.querySelector(".results");
  const [status, list] = results.children;
  const more = results.appendChild(make("button", { type: "button", className: "button", hidden: true }, say("site-more-found")));
  const indexes = {};

  // What a question has besides the thing that it asks about.
  const FILLERS = new Set(`a an and are can define did do does happens how i if in is it many mean meaning means much my of on the
    there to we what what's whats when where which who why you`.split(/\s+/));
  const QUESTION = /(?:とは|って|について|の意味)(?:は?(?:何|なに|なん))?(?:ですか)?$/;

  /** Case, width and accents make no difference. */
  const plain = (text) =>
    text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize("NFC").toLowerCase()
      .replace(/[‘’×ßœæ]/g, (sign) => ({ "×": "x", ß: "ss", œ: "oe", æ: "ae" })[sign] ?? "'");
  /** Nor do the two kana, though a match in the kana that was typed comes first. */
  const fold = (text) => plain(text).replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

  /** Enough of an English word to find its other forms. */
  const stem = (word) => word.replace(/^([a-z]{4,}?)(?:ies|ing|ed|es|e|s|y)$/, "$1").replace(/^([a-z]{2}[^s])s$/, "$1");

  /** A word of the query. Its pattern also finds it written in parts: `setup` finds "setting up", and `9x9` "9 × 9". */
  function wordOf(typed) {
    const word = fold(typed);
    const escaped = (text) => text.replace(/[.]/g, "\\.");
    const forms = [escaped(word), escaped(stem(word))];
    if (/^\d+x\d+$/.test(word)) forms.push(`\\b${word.replace("x", " ?(?:x|by) ?")}\\b`);
    if (/^[a-z-]{5,24}$/.test(word)) forms.push(`\\b${[...word.replaceAll("-", "")].join("(?:(?:s|[a-z]?ing)?[ -])?")}\\b`);
    const alone = /^\w/.test(word) ? `\\b${escaped(stem(word))}(?:ies|ing|ed|es|e|s|y)?\\b` : escaped(typed);
    return { word, anywhere: new RegExp(forms.join("|"), "g"), alone: new RegExp(alone) };
  }

  /** The ways to read a query, from the most literal. */
  function readingsOf(query) {
    const text = plain(query).replace(/(\d) ?(?:x|by) ?(?=\d)/g, "$1x");
    const typed = text.match(/[\p{L}\p{N}\p{M}]+(?:['.-][\p{L}\p{N}\p{M}]+)*/gu) ?? [];
    const telling = typed.filter((word) => !FILLERS.has(word)).map((word) => word.replace(QUESTION, "")).filter(Boolean);
    const stems = telling.flatMap((word) => word.split(/[ぁ-ゖ何]+/)).filter(Boolean);
    return [telling.length ? telling : typed, stems].filter((words) => words.length).map((words) => words.slice(0, 12).map(wordOf));
  }

  async function indexOf(language) {
    const games = await kitgen.load(`search-${language}`, `${root.dataset.root}assets/search-${language}.js`);
    return (indexes[language] ??= games.flatMap(({ folder, name, entries }) => {
      const page = new URL(`${root.dataset.root}${folder}index.html`, location.href);
      const here = new URL(".", page).href === new URL(".", location.href).href;
      return entries.map(([anchor, title, text, keywords, readings]) => ({
        language, name, anchor, title, text, here,
        href: (here ? "" : page.href) + (anchor ? `#${anchor}` : here ? "#page_main" : ""),
        written: plain(`${title} ${keywords} ${text} ${readings}`),
        folded: { name: fold(name), title: fold(title), keywords: fold(keywords), text: fold(`${text} ${readings}`) },
      }));
    }));
  }

  function score(entry, words) {
    const { name, title, keywords, text } = entry.folded;
    const names = [title.replace(/^[\d.]+ /, ""), ...keywords.split("\n")];
    let total = 0;
    let own = false; // a game's name narrows a search, but alone it does not find all of the game's rules
    for (const { word, anywhere } of words) {
      const count = (within) => within.match(anywhere)?.length ?? 0;
      const whole = names.includes(word) || title.startsWith(`${word} `);
      const points = Math.min(3, count(text)) + (count(title) ? 12 : 0) + (count(keywords) ? 10 : 0) + (whole ? 10 : 0);
      if (!points && !count(name)) return 0;
      own ||= points > 0;
      total += Math.max(points, count(name) ? 12 : 0);
    }
    if (!own) return 0;
    const phrase = words.map(({ word }) => word).join(" ");
    const asTyped = words.every(({ word, alone }) => alone.test(entry.written) || name.includes(word));
    const named = !entry.anchor && words.every(({ word }) => title.includes(word));
    const bonuses = [[asTyped, 20], [asTyped && entry.here, 50], [names.includes(phrase), 10], [named, 20], [named && title === phrase, 150]];
    return bonuses.reduce((sum, [earned, bonus]) => sum + (earned ? bonus : 0), total);
  }

  /** The text round the first match, with the matches marked. */
  function excerpt(text, words, length) {
    const characters = [...text];
    const owners = []; // for each folded character, the one that it came from
    const folded = characters.map((character, index) => {
      const simple = fold(character);
      owners.push(...Array(simple.length).fill(index));
      return simple;
    }).join("");
    const marked = new Set();
    for (const { anywhere } of words) {
      for (const match of folded.matchAll(anywhere)) {
        owners.slice(match.index, match.index + match[0].length).forEach((index) => marked.add(index));
      }
    }
    let start = Math.max(0, Math.min(characters.length - length, (marked.size ? Math.min(...marked) : 0) - Math.floor(length / 3)));
    const space = characters.indexOf(" ", start);
    if (start && space >= 0 && space - start < 12 && !marked.has(space - 1)) start = space + 1;
    const lastSpace = characters.lastIndexOf(" ", start + length);
    const end = start + length < characters.length && start + length - lastSpace < 12 ? lastSpace : start + length;
    const parts = start ? ["…"] : [];
    characters.slice(start, end).forEach((character, offset) => {
      if (!marked.has(start + offset)) parts.push(character);
      else if (parts.at(-1) instanceof Element) parts.at(-1).append(character);
      else parts.push(make("mark", {}, character));
    });
    return end < characters.length ? [...parts, "…"] : parts;
  }

  function item({ href, language, title, name, anchor, text }, words) {
    const length = /^(ja|zh|ko)/.test(language) ? 60 : 120;
    const link = make("a", { href, lang: language }, make("b", {}, ...excerpt(title, words, 200)), " ",
      make("small", {}, anchor ? name : ""), make("span", {}, ...excerpt(text, words, length)));
    link.normalize();
    return make("li", {}, link);
  }

  /** Looks in the page's language, and in the others only if that has nothing. Gives the entries, and the words found. */
  async function find(readings) {
    for (const language of new Set([root.lang, ...root.dataset.languages.split(" ")])) {
      for (const words of readings) {
        const scored = (await indexOf(language)).map((entry) => [score(entry, words), entry]).filter(([points]) => points);
        if (scored.length) return [scored.sort((a, b) => b[0] - a[0]).map(([, entry]) => entry), words];
      }
    }
    return [[], []];
  }

  async function search() {
    const asked = input.value;
    const [found, words] = await find(readingsOf(asked)).catch(() => []);
    if (asked !== input.value) return;
    function showMore() {
      const items = (found ?? []).slice(list.children.length, list.children.length + AT_A_TIME).map((entry) => item(entry, words));
      list.append(...items);
      if (document.activeElement === more) items[0].firstChild.focus();
      more.hidden = list.children.length >= (found?.length ?? 0);
    }
    list.replaceChildren();
    showMore();
    more.onclick = showMore;
    results.hidden = !asked.trim();
    status.textContent = found ? say(found.length ? "site-found" : "site-nothing-found", found.length) : say("site-not-loaded");
    results.scrollTop = 0;
  }

  // The query stays with its place in the browser's history, so Back from a result returns to the results.
  function remember() {
    if ((history.state?.query ?? "") !== input.value) history.replaceState({ ...history.state, query: input.value }, "");
  }
  function recall() {
    if (!history.state?.query) return;
    input.value = history.state.query;
    search();
  }
  for (const kind of ["pageshow", "popstate"]) addEventListener(kind, recall);

  input.addEventListener("input", () => {
    remember();
    search();
  });
  input.addEventListener("focus", search);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await search();
    list.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    if (event.isComposing) return; // an input method's keys are its own
    const stops = [input, ...results.querySelectorAll("a, button:not([hidden])")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(document.activeElement) + step]?.focus();
    } else if (event.key === "Escape") {
      input.value = "";
      remember();
      input.focus();
      results.hidden = true;
    }
  });
  list.addEventListener("click", () => {
    remember();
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
