// Compiling WebAssembly in ways that WebKit survives. Pyodide compiles as it is imported, so this
// comes first.

/** The exports of Pyodide's two modules that use wasm-gc, which hangs or crashes iOS 18 (WebKit bug
 * 293113). When they do not compile, Pyodide does their work in JavaScript. */
const USES_GC = /Jsv_GetError_import|trampoline_call/;
/** Both are smaller than this. Python's own module is larger, and imports the same names. */
const HELPER_BYTES = 2048;

WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct(Module, [bytes]) {
    if (bytes.byteLength < HELPER_BYTES && USES_GC.test(new TextDecoder().decode(bytes))) {
      throw new WebAssembly.CompileError("wasm-gc is not used");
    }
    return new Module(bytes);
  },
});

// In one go: WebKit crashes the page if a Worker is ended just as a compile finishes in the
// background, as when a player leaves while Python starts.
Object.assign(WebAssembly, {
  /** @param {BufferSource} bytes */
  compile: async (bytes) => new WebAssembly.Module(bytes),

  /** @param {BufferSource | WebAssembly.Module} source @param {WebAssembly.Imports} [imports] */
  async instantiate(source, imports) {
    if (source instanceof WebAssembly.Module) return new WebAssembly.Instance(source, imports);
    const module = new WebAssembly.Module(source);
    return { module, instance: new WebAssembly.Instance(module, imports) };
  },
});
