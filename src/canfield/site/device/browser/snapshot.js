// Python with the engine already imported, as an image of its memory. To import is slow, so
// packing/run.mjs does it once, and each worker starts from the result.
//
// Pyodide's own snapshots know nothing of the solver's compiled modules, and hold all 30 MB of the
// memory. So we link those modules, and keep only the blocks of memory that Python has changed.

/**
 * @typedef {{ loadPyodide: Function, createPyodideModule: Function }} Runtime
 * @typedef {Record<string, Uint8Array>} Files by their paths in Python's file system
 *
 * @typedef {object} Index of an archive, in which the blocks come first and then the files
 * @property {number[]} header of Pyodide's snapshot
 * @property {number} size of the memory
 * @property {number[]} blocks the address of each
 * @property {[string, number][]} files the path and the size of each
 */

const BLOCK = 1024;
/** For the solver's functions. Python's own take more slots in some browsers than in others. */
const FIRST_TABLE_SLOT = 20_000;

/**
 * @param {Runtime} runtime
 * @param {object} options for `loadPyodide`
 * @param {Files} files
 * @param {(module: any, blank: Uint8Array) => void} onCreated `blank`: the memory before any code ran
 * @param {object} [memory] settings for Emscripten
 */
function load({ loadPyodide, createPyodideModule }, options, files, onCreated, memory = {}) {
  /** @param {any} settings */
  async function create(settings) {
    let blank = new Uint8Array();
    settings.preRun.push((/** @type {any} */ module) => {
      placeFiles(module, files);
      blank = module.HEAPU8.slice(0, module.getMemory(0));
    });
    const module = await createPyodideModule(Object.assign(settings, memory));
    // The later ones belong to the event loop, which is left out.
    const { getExpectedKeys } = module.API;
    module.API.getExpectedKeys = () => [...getExpectedKeys().slice(0, 3), {}];
    onCreated(module, blank);
    return module;
  }
  return loadPyodide({ ...options, createPyodideModule: create });
}

/**
 * Linked before Python starts, each compiled module has the same addresses at every start.
 * @param {any} module
 * @param {Files} files
 */
function placeFiles(module, files) {
  const libraries = Object.keys(files).filter((path) => path.endsWith(".so"));
  for (const [path, content] of Object.entries(files)) {
    module.FS.mkdirTree(path.replace(/[^/]*$/, ""));
    // Python must find a compiled module's file, but would only keep a copy of it in the image.
    module.FS.writeFile(path, libraries.includes(path) ? "" : content);
  }
  module.wasmTable.grow(FIRST_TABLE_SLOT - module.wasmTable.length);
  for (const path of libraries) {
    // To look up what is undefined is slow, and once at the end is enough.
    const flags = { allowUndefined: path !== libraries.at(-1) };
    module.preloadedWasm[path] = module.loadWebAssemblyModule(files[path], flags, path, {});
  }
}

/**
 * XOR leaves zeros where nothing has changed. It also spares what Pyodide has noted in the blank
 * memory of this browser's abilities.
 * @param {Uint8Array} bytes
 * @param {Uint8Array} others
 */
function toggle(bytes, others) {
  for (let at = 0; at < others.length; at += 1) bytes[at] = Number(bytes[at]) ^ Number(others[at]);
}

/**
 * Gives the pieces of an archive.
 * @param {Runtime} runtime
 * @param {object} options
 * @param {Files} files
 * @param {(pyodide: any) => void} prepare
 */
export async function takeSnapshot(runtime, options, files, prepare) {
  /** @type {Uint8Array} */
  let blank = new Uint8Array();
  const taking = { ...options, _makeSnapshot: true };
  const pyodide = await load(runtime, taking, files, (_, it) => (blank = it));
  prepare(pyodide);
  const snapshot = pyodide.makeMemorySnapshot();
  const size = pyodide._module.HEAPU8.length;
  const memory = snapshot.subarray(-size);
  toggle(memory, blank);
  /** @param {number} address */
  const block = (address) => memory.subarray(address, address + BLOCK);
  const addresses = Array.from({ length: size / BLOCK }, (_, number) => number * BLOCK);
  const blocks = addresses.filter((address) => block(address).some(Boolean));
  const needed = Object.entries(files).filter(([path]) => !path.endsWith(".pyc"));
  const index = JSON.stringify({
    header: [...snapshot.subarray(0, -size)],
    size,
    blocks,
    files: needed.map(([path, content]) => [path, content.length]),
  });
  return [`${index}\n`, ...blocks.map(block), ...needed.map(([, content]) => content)];
}

/**
 * @param {Runtime} runtime
 * @param {object} options
 * @param {Uint8Array} archive
 */
export function startFromSnapshot(runtime, options, archive) {
  let read = 0;
  /** @param {number} length */
  function next(length) {
    read += length;
    return archive.subarray(read - length, read);
  }
  /** @type {Index} */
  const index = JSON.parse(new TextDecoder().decode(next(archive.indexOf("\n".charCodeAt(0)) + 1)));
  const changes = new Map(index.blocks.map((address) => [address, next(BLOCK)]));
  const files = Object.fromEntries(index.files.map(([path, size]) => [path, next(size)]));

  /** @type {(module: any, blank: Uint8Array) => void} */
  function restore({ HEAPU8: memory, _sbrk }, blank) {
    memory.fill(0, blank.length, _sbrk(0)).set(blank);
    for (const [address, change] of changes) {
      if (address < blank.length) toggle(memory.subarray(address), change);
      else memory.set(change, address);
    }
  }
  const restoring = { ...options, _loadSnapshot: Uint8Array.from(index.header) };
  return load(runtime, restoring, files, restore, { INITIAL_MEMORY: index.size });
}
