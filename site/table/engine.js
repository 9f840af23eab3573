// The way to Python: the local server under `kitgen serve`, and otherwise a worker that runs Pyodide.
"use strict";
const table = { setup: JSON.parse(document.getElementById("table_setup").textContent) };

{
  const { slug, runtime } = table.setup;

  async function askServer(request) {
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: request };
    const response = await fetch(`/.kitgen/table?${new URLSearchParams({ game: slug })}`, options);
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }

  let worker;
  function askWorker(request) {
    if (location.protocol === "file:") throw new Error(table.setup.words["needs-server"]);
    const assets = new URL(`${kitgen.root.dataset.root}assets/table/`, location.href);
    if (!worker) {
      worker = new Worker(`${assets}worker.js`, { type: "module" });
      worker.postMessage({ ...runtime, folder: `${assets}python/`, box: new URL("table.zip", location.href).href });
    }
    return new Promise((resolve, reject) => {
      function fail(message) {
        worker.terminate();
        worker = null; // the next request starts afresh
        reject(new Error(message));
      }
      worker.onerror = (event) => fail(event.message ?? "");
      worker.onmessage = ({ data }) => {
        if ("progress" in data) document.getElementById("table_progress").value = data.progress * 0.9;
        else if ("reply" in data) resolve(data.reply);
        else fail(data.failure);
      };
      worker.postMessage(request);
    });
  }

  let queue = Promise.resolve();

  /** One request at a time. `make` is called when its turn comes, and may give none. A failure is a reply's `fault`. */
  table.ask = (make, then) => {
    const turn = queue.then(async () => {
      const request = make();
      if (!request) return;
      let reply;
      try {
        const text = JSON.stringify({ language: table.setup.language, ...request });
        reply = JSON.parse(await (runtime ? askWorker(text) : askServer(text)));
      } catch (error) {
        reply = { fault: error.message || table.setup.words.failed };
      }
      then?.(reply);
      return reply;
    });
    queue = turn.catch(reportError);
    return turn;
  };
}
