// Run by `kitgen build --play`, in a folder that holds Pyodide. It puts bytecode in place of the modules that a table
// imports, in code.zip and python_stdlib.zip, and leaves out what no browser can use.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// Node would print the whole of Pyodide's one line of source.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const python = await loadPyodide({ indexURL: `${process.cwd()}/`, lockFileContents: { info: { abi_version: "2026_0" }, packages: {} } });
const archives = ["code.zip", "python_stdlib.zip"];
for (const name of [...archives, "wheels.zip"]) python.FS.writeFile(`/${name}`, readFileSync(name));
python.runPython(`
import importlib.util, marshal, os, site, sys, zipfile

zipfile.ZipFile("/wheels.zip").extractall(site.getsitepackages()[0])
sys.path += ["/code.zip", "/fonts"]
for package in ("font_source_sans_pro", "font_source_serif_pro"):  # kitgen looks for these, which come with a game
    os.makedirs(f"/fonts/{package}")
from kitgen.table.static.browser import adapt_libraries

adapt_libraries()
import kitgen.table.answer, kitgen.plugin, kitgen.games.common.stones, encodings.utf_8_sig, fractions

UNUSED = tuple("""pydoc _pyrepl/ unittest/ doctest xmlrpc/ wsgiref/ multiprocessing/ _pydecimal _pydatetime _pyio pdb
    email/ http/ imaplib smtplib ftplib poplib mailbox socketserver sqlite3/ dbm/ pickletools optparse tarfile xml/dom/
    xml/sax/ encodings/mac_ encodings/iso8859_ encodings/cp8 encodings/cp7 encodings/cp0""".split())
loaded = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
loaded = {file.partition(".zip/")[2] for file in loaded}
for name in ("/code.zip", "/python_stdlib.zip"):
    with zipfile.ZipFile(name) as old, zipfile.ZipFile(name + ".new", "w") as new:
        for path in old.namelist():
            data = old.read(path)
            if path in loaded:
                code = compile(data, path, "exec", dont_inherit=True)
                path, data = path + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            elif path.startswith(UNUSED):
                continue
            new.writestr(zipfile.ZipInfo(path), data)
`);
for (const name of archives) writeFileSync(name, python.FS.readFile(`/${name}.new`));
