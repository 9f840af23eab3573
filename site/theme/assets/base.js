// What every page needs. It runs before the page is drawn, so that the reader's choice of colours never flashes.
"use strict";
const kitgen = {
  root: document.documentElement,
  loaded: {},
  loading: {},

  /** Data that the build wrote as a script. Pages opened from disk may load scripts, but may not fetch. */
  load(name, address) {
    return (kitgen.loading[name] ??= new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src: address });
      script.onload = () => resolve(kitgen.loaded[name]);
      script.onerror = () => {
        delete kitgen.loading[name];
        reject(new Error(`${address} did not load`));
      };
      document.head.append(script);
    }));
  },

  say(key, ...values) {
    kitgen.words ??= JSON.parse(document.getElementById("page_words").textContent);
    return kitgen.words[key].replace(/\{(\d)\}/g, (slot, index) => values[index] ?? slot);
  },

  /** A new element. Strings among its children stay text. */
  make(tag, properties = {}, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  },

  /** The last of the elements to start above the reader's eye. */
  reading(elements) {
    const eye = Math.min(innerHeight / 3, 160);
    return [...elements].findLast((element) => element.checkVisibility() && element.getBoundingClientRect().top < eye);
  },
};

kitgen.root.classList.add("js");
try {
  if (localStorage.kitgenColours) kitgen.root.dataset.colours = localStorage.kitgenColours;
} catch {
  // Storage can be switched off.
}

addEventListener("DOMContentLoaded", () => {
  const toggle = document.querySelector(".bar .dark");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (kitgen.root.dataset.colours ?? (system.matches ? "dark" : "light")) === "dark";
  const show = () => toggle.setAttribute("aria-pressed", isDark());
  show();
  system.addEventListener("change", show);
  toggle.addEventListener("click", () => {
    kitgen.root.dataset.colours = isDark() ? "light" : "dark";
    show();
    try {
      localStorage.kitgenColours = kitgen.root.dataset.colours;
    } catch {
      // The choice then lasts for this page.
    }
  });

  // Anchors are the same in every language, so the switch can keep the reader's place.
  function place() {
    const places = [...document.querySelectorAll("main :is(section, figure, .card, .opening)[id]")];
    const named = places.find((element) => `#${element.id}` === location.hash);
    const top = named?.getBoundingClientRect().top;
    const found = top >= 0 && top < innerHeight * 0.8 ? named : kitgen.reading(places);
    return found ? `#${found.id}` : "";
  }
  for (const link of document.querySelectorAll(".languages [data-same-page]")) {
    const page = link.href;
    for (const event of ["pointerdown", "focus", "click"]) {
      link.addEventListener(event, () => (link.href = page + location.search + place()));
    }
  }
});
