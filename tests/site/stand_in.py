"""What stands for the engine, where a test needs only its files."""

ENGINE = {
    "worker.js": b"// a worker\n" * 100,
    "pyodide.asm.wasm": b"\0asm" + bytes(5000),
    "python.bin": b"\x1f\x8b",
    "LICENCES.txt": b"Free.",
}
