"""Compile the solver's kernels to WebAssembly, for Pyodide. It needs `wasm-ld` (Debian's `lld`).

Run `python -m scripts.compile_kernels` after changing one of `SOURCES`. A test fails until you do.
"""

import os
import re
import subprocess
import tempfile
import warnings
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import Any

SOLVER = Path(__file__).parent.parent / "src/yomiai/games/bell/solver"
KERNELS = SOLVER / "kernels.wasm"
SOURCES = (
    *("compiler", "primitives", "lowering", "simplex", "matrix", "passes"),
    *("racks", "seabeds", "table", "sweeps"),  # These choose the types of the kernels' arrays.
)

TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+simd128,+mutable-globals,+sign-ext,+bulk-memory,+nontrapping-fptoint"
"""Safari has all of these from 16.4."""

llvm = import_module("llvmlite.binding")


def stamp(solver: Path = SOLVER) -> bytes:
    """The file's last section, which browsers skip: a digest of the sources."""
    text = "".join((solver / f"{name}.py").read_text(encoding="utf-8") for name in SOURCES)
    section = b"\x07sources" + sha256(text.encode()).digest()
    return bytes([0, len(section)]) + section


def numba_kernels(cache: Path) -> list[Any]:
    """Every kernel, compiled afresh and not yet optimised for this machine."""
    os.environ.update(
        NUMBA_CACHE_DIR=str(cache),
        NUMBA_OPT="0",
        NUMBA_LOOP_VECTORIZE="0",
        NUMBA_CPU_NAME="generic",
    )
    warnings.filterwarnings("ignore", ".*Cannot cache compiled function")  # if not optimised
    import_module("yomiai.games.bell.solver.solution").load()
    return list(import_module("yomiai.games.bell.solver.compiler").kernels)


def entry(name: str, function: Any) -> str:
    """LLVM's text for the function that `precompiled.py` calls. It returns whether it failed."""
    _result, _error, *kinds = (str(argument.type) for argument in function.arguments)
    loads = "".join(
        f"%slot{n} = getelementptr i64, ptr %slots, i32 {n}\n%a{n} = load {kind}, ptr %slot{n}\n"
        for n, kind in enumerate(kinds)
    )
    arguments = ", ".join(f"{kind} %a{n}" for n, kind in enumerate(kinds))
    return f"""
        define i32 @{name}(ptr %slots) {{
            %error = alloca ptr
            {loads}
            %status = call i32 @"{function.name}"(ptr %slots, ptr %error, {arguments}) alwaysinline
            %raised = icmp sgt i32 %status, 0
            %failed = zext i1 %raised to i32
            ret i32 %failed
        }}"""


def web_object(kernel: Any, machine: Any) -> bytes:
    (signature,) = kernel.signatures
    text = re.sub(r'(?m)^target .*|"target-\w+"="[^"]*"', "", kernel.inspect_llvm(signature))
    function = llvm.parse_assembly(text).get_function(
        kernel.overloads[signature].fndesc.mangled_name
    )
    module = llvm.parse_assembly(text + entry(kernel.__name__, function))
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name != kernel.__name__:
            value.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_unrolling = False  # The loops are short, and a browser unrolls them itself.
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    return bytes(machine.emit_object(module))


def main() -> None:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        cpu="mvp", features=FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for kernel in numba_kernels(folder):
            (folder / f"{kernel.__name__}.o").write_bytes(web_object(kernel, machine))
        objects, linked = sorted(folder.glob("*.o")), folder / KERNELS.name
        options = "-shared", "--experimental-pic", "--export-dynamic", "--strip-all"
        subprocess.run(["wasm-ld", *options, *objects, "-o", linked], check=True)
        KERNELS.write_bytes(linked.read_bytes() + stamp())
    print(f"{KERNELS.name}: {KERNELS.stat().st_size} bytes")


if __name__ == "__main__":
    main()
