// Python's files, and what is imported from them before a snapshot. The build tries both too.

/** Put a pack's files into Python's file system. See scripts/runtime/pack.py.
 * @param {ArrayBuffer} pack @param {any} FS */
export function unpack(pack, FS) {
  const bytes = new Uint8Array(pack);
  let at = bytes.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** @param {string[]} games each as `module:Class` */
export const imports = (games) => `
import gc, random, sys
from importlib import import_module
from yomiai.device.host import Device
from yomiai.device.jobs import work
games = [getattr(import_module(module), name)() for module, name in ${JSON.stringify(games.map((game) => game.split(":")))}]
gc.freeze()
`;
