// Brings a rulebook's words up to date in place. A reload takes several times as long, as it styles every figure again.
// It must run before the page's own scripts, while the page is still as it was served.
"use strict";
const patchPage = (() => {
  // Any change to these needs a reload: scripts have changed them, or the figures' steps build on them.
  const FIXED = "head, .bar, .foot, .contents, .sprites, .hero-picture, figure .plate, .status, .label, .play-on";
  // Scripts hold on to these too, so they stay, but the words in them can change.
  const HELD = `${FIXED}, main, section, figure, details, .table`;

  /** Each node of the page as it was served, with the one that is on show. */
  const shown = new WeakMap();
  function pair(served, live) {
    shown.set(served, live);
    if (!served.matches?.(FIXED)) served.childNodes.forEach((child, index) => pair(child, live.childNodes[index]));
  }
  const partsOf = (page) => [...page.querySelectorAll("head, body > :not(script)")];
  const inert = document.implementation.createHTMLDocument();
  const parts = partsOf(document).map((live) => {
    const served = inert.importNode(live, true);
    pair(served, live);
    return served;
  });

  const isFree = (node) => !node.matches?.(HELD) && !node.querySelector?.(HELD);
  const hasSameTag = (one, other) => one.cloneNode().isEqualNode(other.cloneNode());

  /** The changes that turn one element's content into another's, or null if only a reload can. */
  function changesBetween(old, fresh) {
    const gone = [...old.childNodes];
    const added = [...fresh.childNodes];
    let next = null;
    while (gone.length && gone[0].isEqualNode(added[0])) {
      gone.shift();
      added.shift();
    }
    while (gone.length && gone.at(-1).isEqualNode(added.at(-1))) {
      next = gone.pop();
      added.pop();
    }
    if (gone.every(isFree) && added.every(isFree)) return [{ parent: old, gone, added, next }];
    return changesToEach(gone, added);
  }

  function changesToEach(old, fresh) {
    if (old.length !== fresh.length) return null;
    const changes = old.map((node, index) => changesTo(node, fresh[index]));
    return changes.includes(null) ? null : changes.flat();
  }

  function changesTo(old, fresh) {
    if (old.isEqualNode(fresh)) return [];
    if (isFree(old) && isFree(fresh)) return [{ parent: old.parentNode, gone: [old], added: [fresh], next: old }];
    return hasSameTag(old, fresh) && !old.matches(FIXED) ? changesBetween(old, fresh) : null;
  }

  function apply({ parent, gone, added, next }) {
    for (const node of added) {
      const live = document.importNode(node, true);
      pair(node, live);
      shown.get(parent).insertBefore(live, next && shown.get(next));
      parent.insertBefore(node, next);
    }
    for (const node of gone) {
      shown.get(node).remove();
      node.remove();
    }
  }

  /** Make the page that HTML, and return true; or change nothing, and return false. */
  return (html, wasEdited) => {
    if (!document.querySelector(".rules")) return false;
    // Steps or a search index that the reader has called up would stay as they were before the edit.
    if (wasEdited && Object.keys(kitgen.loading).length) return false;
    const page = new DOMParser().parseFromString(html, "text/html");
    if (page.documentElement.style.cssText !== kitgen.root.style.cssText) return false;
    const changes = changesToEach(parts, partsOf(page));
    if (!changes) return false;
    changes.forEach(apply);
    // A download's preview keeps its name, and the browser would show the one that it has.
    for (const image of document.querySelectorAll(".preview img")) {
      image.src = `${image.getAttribute("src").split("?")[0]}?${Date.now()}`;
    }
    return true;
  };
})();
