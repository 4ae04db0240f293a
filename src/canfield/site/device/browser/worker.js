// Runs Python, and answers one question at a time. js/engine/device.js is the page's end of it.
// A tab of an earlier release may start this worker, so the messages keep their form.

/** @import { Files } from "../../../client/js/engine/download.js" */

/** A search asks this often whether it is still wanted. */
const GLANCE_MS = 50;

/** @param {unknown} error */
const fail = (error) => postMessage({ fault: String(error) });

/** @param {Files} files */
async function startPython(files) {
  /** @param {string} name */
  const file = (name) => /** @type {Files[string]} */ (files[name]);
  const compiled = file("pyodide.asm.wasm").content.arrayBuffer().then(WebAssembly.compile);
  const unzipped = file("python.bin").content.stream().pipeThrough(new DecompressionStream("gzip"));
  const archive = new Response(unzipped).arrayBuffer();

  // Pyodide has no options for these. It would fetch what it has no need of, and only log an error.
  self.fetch = async () => new Response();
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = compiled.then((module) => WebAssembly.instantiate(module, imports));
    instance.catch(fail);
    return { module: await compiled, instance: await instance };
  };

  const [{ loadPyodide }, { default: createPyodideModule }, { startFromSnapshot }] =
    await Promise.all(
      ["pyodide.js", "pyodide.asm.js", "snapshot.js"].map((name) => import(file(name).address)),
    );
  const options = {
    indexURL: location.origin,
    lockFileContents: await file("pyodide-lock.json").content.text(),
  };
  const pyodide = await startFromSnapshot(
    { loadPyodide, createPyodideModule },
    options,
    new Uint8Array(await archive),
  );
  return { reply: pyodide.pyimport("door").reply, memorySize: () => pyodide._module.HEAP8.length };
}

/**
 * A busy worker gets no messages, and shared memory needs headers that static hosts do not send.
 * But it can see that the page has revoked an address.
 * @param {string} address
 */
function isRevoked(address) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** @param {Awaited<ReturnType<typeof startPython>>} python */
function answerQuestions(python) {
  // Under a host's policy that forbids such reading, every search runs to its end.
  const canStop = !isRevoked(URL.createObjectURL(new Blob(["."])));
  self.onmessage = ({ data: { name, question, wanted } }) => {
    let stopped = false;
    let glanced = performance.now();
    const cancelled = () => {
      if (!stopped && performance.now() - glanced > GLANCE_MS) {
        postMessage({});
        stopped = canStop && isRevoked(wanted);
        glanced = performance.now();
      }
      return stopped;
    };
    try {
      const reply = JSON.parse(python.reply(name, question, cancelled));
      postMessage({ reply, bytes: python.memorySize() });
    } catch (error) {
      fail(error);
    }
  };
  postMessage({ reply: null });
}

self.onmessage = ({ data }) => startPython(data.files).then(answerQuestions, fail);
addEventListener("unhandledrejection", ({ reason }) => fail(reason));
