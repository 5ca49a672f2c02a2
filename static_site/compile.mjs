// Replace a folder's Python files with bytecode, which only Pyodide's own Python can write.
// Docstrings and asserts are left out, to keep the download small.
//
//     node compile.mjs PYODIDE_FOLDER FOLDER

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [home, root] = process.argv.slice(2).map((path) => resolve(path));
const { loadPyodide } = await import(pathToFileURL(resolve(home, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL: home });
pyodide.mountNodeFS("/code", root);
pyodide.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for path in list(Path("/code").rglob("*.py")):
    name = str(path.relative_to("/code"))
    mode = PycInvalidationMode.UNCHECKED_HASH
    compile(path, path.with_suffix(".pyc"), name, doraise=True, optimize=2, invalidation_mode=mode)
    path.unlink()
`);
