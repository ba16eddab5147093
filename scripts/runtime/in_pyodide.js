// Runs pack.py in Pyodide, since only that Python can write its own bytecode.

import fs from "node:fs";
import { freshPyodide } from "./fresh.js";

const [work, cache] = process.argv.slice(2);
const pyodide = await freshPyodide(cache);
pyodide.mountNodeFS("/work", work);
pyodide.mountNodeFS("/cache", cache);
pyodide.runPython(fs.readFileSync(new URL("pack.py", import.meta.url), "utf8"));
