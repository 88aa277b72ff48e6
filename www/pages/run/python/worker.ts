import "./no-scripts.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { LIMITS } from "../sandbox/protocol.js";
import { serve } from "../sandbox/worker.js";
import driver from "./driver.py";
import effects from "./effects.py";
import tracer from "./tracer.py";

serve(async (files) => {
  // The worker can make no request, so Pyodide's are answered from what the page has fetched.
  const realFetch = fetch;
  self.fetch = async (address) =>
    new Response(files[`${address}`.split("/").at(-1) ?? ""], {
      headers: { "content-type": "application/wasm" },
    });
  const python = await loadPyodide({
    indexURL: "file:///",
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    packageBaseUrl: "file:///",
    createPyodideModule,
  });
  self.fetch = realFetch;
  for (const [name, text] of Object.entries({ driver, effects, tracer }))
    python.FS.writeFile(`${name}.py`, text);
  const { run } = python.pyimport("driver");
  return ({ source, n, isLinesOnly = false }, host) => {
    const send = (numbers: { toJs(): Int32Array }, texts: string) =>
      host.send(numbers.toJs(), texts);
    run(source, n, JSON.stringify(LIMITS), isLinesOnly, send, host.end);
  };
});
