// Someone's program runs in a worker of a sandboxed frame. The frame has no origin, so it has no
// storage and no way to the page, and its policy, which the worker inherits, allows no request.

import sizes from "./generated/sizes.js";
import {
  type Ending,
  type Language,
  LIMITS,
  type Report,
  type Request,
  type Start,
} from "./protocol.js";

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval'; worker-src blob:">
<script>
onmessage = ({ data: script, ports: [port] }) => {
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => port.postMessage(data, data.numbers ? [data.numbers.buffer] : []);
  worker.onerror = () => port.postMessage(null);
  port.onmessage = ({ data }) => (data ? worker.postMessage(data) : worker.terminate());
};
</script>`;

export interface Recording {
  numbers: Int32Array;
  texts: string[];
  ending: Ending;
  start: Start;
}

type Files = Record<string, ArrayBuffer>;
const downloaded = new Map<Language, Files>();

async function download(
  language: Language,
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<Files> {
  const wanted = Object.entries(
    (JSON.parse(sizes) as Record<Language, Record<string, number>>)[language],
  );
  const total = wanted.reduce((sum, [, size]) => sum + size, 0);
  let bytes = 0;
  const fetchOne = async ([name]: [string, number]) => {
    const response = await fetch(`${language}/${name}`, { signal });
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        bytes += chunk.length;
        progress(bytes / total);
        output.enqueue(chunk);
      },
    });
    return [name, await new Response(response.body.pipeThrough(counter)).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(wanted.map(fetchOne)));
}

/** One interpreter. It serves until a run has to be cut short. */
class Interpreter {
  isAlive = true;
  readonly #frame = Object.assign(document.createElement("iframe"), {
    hidden: true,
    srcdoc: FRAME,
  });
  readonly #channel = new MessageChannel();

  start({ "worker.js": script, ...files }: Files, signal: AbortSignal): Promise<void> {
    const { port1, port2 } = this.#channel;
    return new Promise<void>((resolve, reject) => {
      this.#frame.setAttribute("sandbox", "allow-scripts");
      this.#frame.onload = () => this.#frame.contentWindow?.postMessage(script, "*", [port2]);
      port1.onmessage = ({ data }) => (data ? resolve() : reject(new Error("worker.js")));
      port1.postMessage(files);
      signal.addEventListener("abort", () => reject(signal.reason));
      document.body.append(this.#frame);
    }).catch((error) => {
      this.#kill();
      throw error;
    });
  }

  run(request: Request, signal: AbortSignal): Promise<Recording> {
    const { port1 } = this.#channel;
    const chunks: Int32Array[] = [];
    const texts: string[] = [];
    return new Promise((resolve) => {
      let watchdog: number;
      const finish = (ending: Ending, start: Start = { takesN: "no" }) => {
        clearTimeout(watchdog);
        signal.removeEventListener("abort", stop);
        port1.onmessage = null;
        if (ending.kind === "limit" || ending.kind === "stopped") this.#kill();
        const numbers = new Int32Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
        chunks.reduce((offset, chunk) => {
          numbers.set(chunk, offset);
          return offset + chunk.length;
        }, 0);
        resolve({ numbers, texts, ending, start });
      };
      const stop = () => finish({ kind: "stopped" });
      const watch = () => {
        clearTimeout(watchdog);
        watchdog = window.setTimeout(finish, LIMITS.stall * 1000, {
          kind: "limit",
          limit: "stall",
        });
      };
      port1.onmessage = ({ data }: MessageEvent<Report | null>) => {
        if (!data) return finish({ kind: "limit", limit: "memory" });
        if (data.type === "end") return finish(data.ending, data.start);
        if (data.type !== "chunk") return;
        chunks.push(data.numbers);
        for (const text of data.texts) texts.push(`${text}`);
        watch();
      };
      signal.addEventListener("abort", stop);
      watch();
      port1.postMessage(request);
    });
  }

  #kill(): void {
    this.isAlive = false;
    this.#channel.port1.postMessage(null);
    // Removing the frame ends its worker too, once it has had the chance to do so itself.
    setTimeout(() => this.#frame.remove(), 100);
  }
}

const interpreters = new Map<Language, Interpreter>();

/** Rejects if the interpreter cannot be loaded, or `signal` is aborted before the program has begun. */
export async function record(
  language: Language,
  request: Request,
  signal: AbortSignal,
  loading: (share: number | undefined) => void = () => {},
): Promise<Recording> {
  let interpreter = interpreters.get(language);
  if (!interpreter?.isAlive) {
    loading(0);
    const files = downloaded.get(language) ?? (await download(language, signal, loading));
    downloaded.set(language, files);
    loading(1);
    interpreter = new Interpreter();
    await interpreter.start(files, signal);
    interpreters.set(language, interpreter);
  }
  signal.throwIfAborted();
  loading(undefined);
  return interpreter.run(request, signal);
}
