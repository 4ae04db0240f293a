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
  // Pyodide has no options for these. It would fetch its files itself, and only log an error.
  self.fetch = async (address) => new Response(file(`${address}`.replace(/.*\//, "")).content);
  const compiled = file("pyodide.asm.wasm").content.arrayBuffer().then(WebAssembly.compile);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(fail);
    return { module, instance: await instance };
  };
  compiled.catch(fail);

  const [{ loadPyodide }, { default: createPyodideModule }, archive] = await Promise.all([
    import(file("pyodide.js").address),
    import(file("pyodide.asm.js").address),
    file("canfield.zip").content.arrayBuffer(),
  ]);
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: new URL(".", location.href).href,
    stdLibURL: "python.zip",
  });
  pyodide.unpackArchive(archive, "zip");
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
