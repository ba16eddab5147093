// Builds the browser's files into src/yomiai/web/dist/: node scripts/bundle.js
// See "The browser" in docs/architecture.md.

import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";
import { build } from "esbuild";

const WEB = fileURLToPath(new URL("../src/yomiai/web", import.meta.url));
const DIST = path.join(WEB, "dist");
/** Folders of dist/ that another step of the build fills. */
const NOT_OURS = ["runtime"];

const ENTRY = /\.entry\.(js|css)$|^kit\.js$|^games\/\w+\/(summary\.js|home\.css)$/;
const PICTURE = /\.(svg|png|ico)$/;
const COMPRESSED = /\.(js|css|svg)$/;
const { dirname, join, relative } = path.posix;

/** Every file under a folder, by its path from there. @param {string} folder */
const filesIn = (folder) =>
  (fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [])
    .filter((name) => fs.statSync(path.join(folder, name)).isFile())
    .map((name) => name.replaceAll(path.sep, "/"));

/** Each static file's path, by the name that it is served under. */
const sources = new Map(
  [
    ["", "site"],
    ...fs
      .readdirSync(path.join(WEB, "games"), { withFileTypes: true })
      .filter((each) => each.isDirectory())
      .map(({ name }) => [`games/${name}`, `games/${name}`]),
  ].flatMap(([prefix, home]) => {
    const folder = path.join(WEB, home, "static");
    return filesIn(folder).map((name) => [join(prefix, name), path.join(folder, name)]);
  }),
);
const names = new Map([...sources].map(([name, file]) => [file, name]));

/** @param {string} name */
const builtName = (name) => name.replace(".entry.", ".");

/** The kit and other entries stay files of their own, which an entry imports by address.
 * @param {string} entry @returns {import("esbuild").Plugin} */
const apart = (entry) => ({
  name: "apart",
  setup({ onResolve }) {
    onResolve({ filter: /^#kit$|\.entry\.js$/ }, ({ path: wanted, resolveDir, kind }) => {
      if (kind === "entry-point") return null;
      const name = wanted === "#kit" ? "kit.js" : names.get(path.resolve(resolveDir, wanted));
      const address = relative(dirname(entry), builtName(name));
      return { path: address.startsWith("..") ? address : `./${address}`, external: true };
    });
  },
});

/** @param {string} entry */
const bundle = (entry) =>
  build({
    entryPoints: [sources.get(entry)],
    outfile: path.join(DIST, builtName(entry)),
    absWorkingDir: WEB,
    plugins: [apart(entry)],
    target: ["ios16", "safari16", "chrome108", "firefox121"],
    loader: { ".svg": "dataurl" },
    // Pyodide's loader imports these only under Node.
    external: ["node:*", "ws"],
    format: "esm",
    charset: "utf8",
    bundle: true,
    minify: true,
    sourcemap: true,
    preserveSymlinks: true,
    metafile: true,
    write: false,
  });

/** A second copy of a module of the kit would keep a second state.
 * @param {Map<string, import("esbuild").Metafile>} built */
function refuseCopiesOfTheKit(built) {
  const kit = built.get("kit.js").inputs;
  for (const [entry, { inputs, outputs }] of built) {
    const imports = Object.values(outputs).flatMap((output) => output.imports);
    const copy = Object.keys(inputs).find((input) => input in kit);
    if (copy && imports.some((each) => each.path.endsWith("/kit.js"))) {
      throw new Error(`${entry} has its own copy of ${copy}: import it from kit.js`);
    }
  }
}

/** The licence of each package that a bundle holds.
 * @param {import("esbuild").Metafile} metafile @returns {[string, Uint8Array][]} */
const licences = ({ inputs }) =>
  Object.keys(inputs).flatMap((input) => {
    const [folder, name] = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
    // Pyodide's package has no copy of its licence, which is in runtime/licences.txt.
    if (!name || name === "pyodide") return [];
    const text = fs.readFileSync(path.join(WEB, folder, "LICENSE"));
    return [[path.join(DIST, "licences", `${name}.txt`), text]];
  });

/** Touches only what has changed, since a server may be reading and Brotli is slow.
 * @param {Map<string, Uint8Array>} files */
function publish(files) {
  for (const [file, content] of files) {
    const brotli = COMPRESSED.test(file) && `${file}.br`;
    const built = fs.existsSync(file) && fs.existsSync(brotli || file);
    if (built && fs.readFileSync(file).equals(content)) continue;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (brotli) fs.writeFileSync(brotli, brotliCompressSync(content));
    fs.writeFileSync(file, content);
  }
  for (const name of filesIn(DIST)) {
    const file = path.join(DIST, name);
    const wanted = files.has(file.replace(/\.br$/, ""));
    if (!wanted && !NOT_OURS.includes(name.split("/")[0])) fs.rmSync(file);
  }
}

const entries = [...sources.keys()].filter((name) => ENTRY.test(name));
// esbuild has printed any error by now.
const results = await Promise.all(entries.map(bundle)).catch((failure) => {
  if (failure.errors) process.exit(1);
  throw failure;
});
refuseCopiesOfTheKit(new Map(entries.map((entry, n) => [entry, results[n].metafile])));
publish(
  new Map([
    ...results.flatMap(({ outputFiles }) => outputFiles.map((file) => [file.path, file.contents])),
    ...results.flatMap(({ metafile }) => licences(metafile)),
    ...[...sources]
      .filter(([name]) => PICTURE.test(name))
      .map(([name, file]) => [path.join(DIST, name), fs.readFileSync(file)]),
  ]),
);
