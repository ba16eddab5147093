// Fails if the device's imports make Python's memory grow. Such a snapshot saves, and never restores.

import fs from "node:fs";
import path from "node:path";
import { imports, unpack } from "#site/device/packs.js";
import { freshPyodide } from "./fresh.js";

const [work, cache] = process.argv.slice(2);
const pyodide = await freshPyodide(cache);
const mebibytes = () => pyodide._module.HEAP8.length / 2 ** 20;
const most = mebibytes();
unpack(fs.readFileSync(path.join(work, "library")), pyodide.FS);
pyodide.runPython("import sys; sys.path.insert(0, '/python')");
pyodide.runPython(imports(JSON.parse(fs.readFileSync(path.join(work, "games.json"), "utf8"))));
if (mebibytes() > most) {
  throw new Error(
    `The device's imports outgrow a snapshot's ${most} MiB: import less at the start.`,
  );
}
