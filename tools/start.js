import "./build.js";
import { join } from "node:path";
import { serve } from "./serve.js";
import { root } from "./shell.js";

const { address } = await serve(join(root, "dist"), Number(process.env.PORT ?? 8051));
console.log(`\nN-Queens is running at ${address} (Ctrl+C stops it)`);
