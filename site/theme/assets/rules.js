// Reading a rulebook: where you are in the contents, what a term means, and tables too wide for the screen.
"use strict";
{
  const links = new Map([...document.querySelectorAll(".contents a")].map((a) => [document.getElementById(a.hash.slice(1)), a]));
  function markPlace() {
    const current = kitgen.reading(links.keys());
    for (const [target, link] of links) link.ariaCurrent = target === current ? "location" : null;
  }
  addEventListener("scroll", markPlace, { passive: true });
  markPlace();

  let opener;
  function explain(term) {
    const meaning = document.getElementById(term.hash.slice(1));
    const word = term.getClientRects()[0];
    opener = term;
    meaning.showPopover();
    const below = word.bottom + meaning.offsetHeight + 16 < innerHeight;
    const top = scrollY + (below ? word.bottom + 6 : word.top - meaning.offsetHeight - 6);
    const left = Math.max(12, Math.min(word.left - 16, kitgen.root.clientWidth - meaning.offsetWidth - 12));
    Object.assign(meaning.style, { position: "absolute", inset: `${top}px auto auto ${left}px`, margin: 0 });
    meaning.focus({ preventScroll: true });
  }
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (link?.matches(".term")) {
      event.preventDefault();
      explain(link);
    } else if (link?.closest(".meaning")) {
      link.closest(".meaning").hidePopover();
      if (link.matches(".close")) {
        event.preventDefault();
        opener.focus({ preventScroll: true });
      }
    }
  });

  document.addEventListener("focusin", (event) => {
    const open = document.querySelector(".meaning:popover-open");
    if (open && !open.contains(event.target)) open.hidePopover();
  });

  function openAnswer() {
    const answer = document.getElementById(location.hash.slice(1))?.closest("details:not([open])");
    if (answer) Object.assign(answer, { open: true }).scrollIntoView();
  }
  addEventListener("hashchange", openAnswer);
  openAnswer();
  addEventListener("beforeprint", () => document.querySelectorAll(".answer").forEach((answer) => (answer.open = true)));

  // A table that scrolls sideways has to take the keyboard's focus.
  const sizes = new ResizeObserver(() => {
    for (const box of document.querySelectorAll(".table")) {
      if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
      else box.removeAttribute("tabindex");
    }
  });
  document.querySelectorAll(".table, .table table").forEach((box) => sizes.observe(box));
}
