// Runs kitgen's table on Pyodide, off the page's thread. The first message says where the files are; each later one
// is a request, and gets its reply.
const download = fetch;
let table;

async function open({ folder, sizes, version, box }) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;

  async function body(address, options) {
    const response = await download(address, options);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return response.body;
  }
  async function counted(name) {
    const count = (chunk, stream) => {
      received += chunk.length;
      postMessage({ progress: received / total });
      stream.enqueue(chunk);
    };
    const packed = await body(`${folder}${name}.z?${version}`);
    return packed.pipeThrough(new TransformStream({ transform: count })).pipeThrough(new DecompressionStream("deflate"));
  }
  const bytes = async (stream) => new Uint8Array(await new Response(await stream).arrayBuffer());

  // All are asked for at once, and Pyodide is handed its two when it asks.
  const [wasm, library, wheels, code] = ["pyodide.asm.wasm", "python_stdlib.zip", "wheels.zip", "code.zip"].map(counted);
  const archives = Promise.all([wheels, code, body(box, { cache: "no-cache" })].map(bytes));
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (address) => (String(address).endsWith(".wasm") ? new Response(await wasm, { headers }) : new Response(await library));
  const starting = import(`${folder}pyodide.mjs?${version}`).then(({ loadPyodide }) =>
    loadPyodide({ indexURL: folder, lockFileContents: { info: { abi_version: "2026_0" }, packages: {} } }),
  );
  const [python, files] = await Promise.all([starting, archives, wasm, library]);
  ["wheels", "code", "box"].forEach((name, index) => python.FS.writeFile(`/${name}.zip`, files[index]));
  return python.runPython(`
import gc, site, sys, zipfile

gc.disable()
zipfile.ZipFile("/wheels.zip").extractall(site.getsitepackages()[0])
zipfile.ZipFile("/box.zip").extractall("/box")
sys.path += ["/code.zip", "/box"]
from kitgen.table.static.browser import adapt_libraries, open_table

adapt_libraries()
table = open_table("/box")
gc.freeze()
gc.enable()
table.answer
`);
}

onmessage = async ({ data }) => {
  if (!table) return (table = open(data)).catch(() => {}); // each request reports the failure
  try {
    postMessage({ reply: (await table)(data) });
  } catch (error) {
    postMessage({ failure: String(error.message ?? error).trim().split("\n").at(-1) });
  }
};
