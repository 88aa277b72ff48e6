// What the two workers share.

import { LIMITS, type Limit, type Report, type Request } from "./protocol.js";

const report = (message: Report, transfer: Transferable[] = []) =>
  postMessage(message, { transfer });

/** What a tracer may call. Texts and endings come as JSON, which both interpreters write quickly. */
export interface Host {
  send(numbers: Int32Array, texts: string): void;
  end(outcome: string): void;
}

const host: Host = {
  send: (numbers, texts) =>
    report({ type: "chunk", numbers, texts: JSON.parse(texts) }, [numbers.buffer]),
  end: (outcome) => report({ type: "end", ...JSON.parse(outcome) }),
};

/** An interpreter that cannot grow its memory tells the program so, where a browser would end the tab. */
function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * 65_536 > LIMITS.memory * 1e6)
      throw new RangeError("memory");
    return grow.call(this, pages);
  };
}

/** The first message brings the interpreter's files, and each later one a program. */
export function serve(
  load: (files: Record<string, ArrayBuffer>) => Promise<(request: Request, host: Host) => void>,
): void {
  capMemory();
  self.onmessage = async ({ data: files }) => {
    const run = await load(files).catch(reportError);
    if (!run) return;
    self.onmessage = ({ data }) => {
      try {
        run(data, host);
      } catch (error) {
        // The interpreter itself has run out of something.
        const limit: Limit = /stack|recursion/i.test(`${error}`) ? "depth" : "memory";
        report({ type: "end", ending: { kind: "limit", limit }, start: { takesN: "no" } });
      }
    };
    report({ type: "ready" });
  };
}
