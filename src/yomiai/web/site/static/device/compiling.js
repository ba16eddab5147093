// Compiling WebAssembly in one go, as a Worker can afford to.
// WebKit crashes the page if a Worker is ended just as a compile finishes in the background, as
// when a player leaves while Python starts. Pyodide compiles as it is imported, so this comes first.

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
