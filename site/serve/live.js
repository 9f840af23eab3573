// Added to each page by `kitgen serve`: brings the page up to date when it changes, and says when it may be out of date.
"use strict";
{
  let { version } = document.currentScript.dataset;
  const { look } = document.currentScript.dataset;
  const WORDS = {
    en: {
      failed: "The build failed. Mend this and save:",
      building: "Still building. This page may be out of date.",
      gone: "kitgen serve has stopped. This page no longer follows your changes.",
    },
    ja: {
      failed: "ビルドに失敗しました。次の点を直して保存してください。",
      building: "ビルド中です。このページは最新でない可能性があります。",
      gone: "kitgen serve が停止しました。このページには変更が反映されません。",
    },
    de: {
      failed: "Der Build ist fehlgeschlagen. Behebe dies und speichere:",
      building: "Der Build läuft noch. Diese Seite ist vielleicht veraltet.",
      gone: "kitgen serve wurde beendet. Diese Seite folgt deinen Änderungen nicht mehr.",
    },
    fr: {
      failed: "La génération a échoué. Corrigez ceci, puis enregistrez\u00a0:",
      building: "Génération en cours. Cette page n’est peut-être pas à jour.",
      gone: "kitgen serve s’est arrêté. Cette page ne suit plus vos modifications.",
    },
    es: {
      failed: "La generación ha fallado. Corrige esto y guarda:",
      building: "Generando. Puede que esta página no esté al día.",
      gone: "kitgen serve se ha detenido. Esta página ya no sigue tus cambios.",
    },
    zh: {
      failed: "构建失败。请修正以下问题后保存：",
      building: "仍在构建，本页可能不是最新的。",
      gone: "kitgen serve 已停止，本页不再随修改更新。",
    },
  };
  const words = WORDS[document.documentElement.lang.split("-")[0]] ?? WORDS.en;
  const SLOW = 2000; // milliseconds of building that pass without a word
  const panel = Object.assign(document.createElement("pre"), { id: "kitgen_problems", tabIndex: 0 });
  panel.style.cssText = `position: fixed; inset: auto 0 0; z-index: 99; max-height: 50vh; margin: 0; padding: 1rem 1.25rem;
    overflow: auto; border-top: 4px solid #e0574a; background: #2b1412; color: #ffe9e5;
    font: .9rem/1.6 ui-monospace, monospace; text-align: left; white-space: pre-wrap`;
  const pause = () => new Promise((resolve) => setTimeout(resolve, 500));
  let asking, slow;

  function show(role, ...lines) {
    if (!lines.length) return panel.remove();
    if (panel.isConnected && panel.textContent === lines.join("\n")) return;
    document.body.append(Object.assign(panel, { role, textContent: lines.join("\n") }));
  }

  /** A version starts with the number of edits. Without a new one, only the downloads have come. */
  async function patchedTo(newer) {
    const html = await fetch(location.pathname).then((reply) => reply.text()).catch(() => "");
    return patchPage(html, parseInt(newer) !== parseInt(version));
  }

  // A browser allows only a few connections to one server, so a hidden tab gives up its own.
  document.addEventListener("visibilitychange", () => asking?.abort());

  (async () => {
    for (let heard = -1, failures = 0; ; ) {
      asking = new AbortController();
      const address = `/.kitgen/news?${new URLSearchParams({ heard, page: location.pathname })}`;
      const news = document.hidden ? null : await fetch(address, asking).then((reply) => reply.json()).catch(() => null);
      if (news?.number === heard) continue;
      clearTimeout(slow);
      heard = news?.number ?? -1;
      // Following a link breaks off one request too.
      failures = news || document.hidden ? 0 : failures + 1;
      if (failures > 1) show("alert", words.gone);
      if (!news) await pause();
      else if (news.look !== look || (news.version !== version && !(await patchedTo(news.version)))) return location.reload();
      else {
        version = news.version;
        show("alert", ...(news.problems.length ? [words.failed, ...news.problems] : []));
        if (news.building) slow = setTimeout(show, SLOW, "status", words.building);
      }
    }
  })();
}
