// Added to each page by `kitgen serve`: reloads the page when it changes, and shows the problems of a build that fails.
"use strict";
{
  const version = document.currentScript.dataset.version;
  const panel = Object.assign(document.createElement("pre"), { id: "kitgen_problems", role: "alert", tabIndex: 0 });
  panel.style.cssText = `position: fixed; inset: auto 0 0; z-index: 99; max-height: 50vh; margin: 0; padding: 1rem 1.25rem;
    overflow: auto; border-top: 4px solid #e0574a; background: #2b1412; color: #ffe9e5;
    font: .9rem/1.6 ui-monospace, monospace; text-align: left; white-space: pre-wrap`;
  const pause = () => new Promise((resolve) => setTimeout(resolve, 500));
  let asking;

  // A browser allows only a few connections to one server, so a hidden tab gives up its own.
  document.addEventListener("visibilitychange", () => asking?.abort());

  (async () => {
    for (let heard = -1; ; ) {
      asking = new AbortController();
      const address = `/.kitgen/news?${new URLSearchParams({ heard, page: location.pathname })}`;
      const news = document.hidden ? null : await fetch(address, asking).then((reply) => reply.json()).catch(() => null);
      heard = news?.builds ?? -1;
      if (!news) await pause();
      else if (news.version !== version) return location.reload();
      else if (!news.problems.length) panel.remove();
      else {
        panel.textContent = ["The build failed. Mend this and save:", ...news.problems].join("\n");
        document.body.append(panel);
      }
    }
  })();
}
