/** The entry point in Node, where the module is ready on import. */

import { readFileSync } from "node:fs";
import { attach, imports } from "./bridge.js";

const module = new WebAssembly.Module(readFileSync(new URL("./parlour.wasm", import.meta.url)));
attach(new WebAssembly.Instance(module, imports));

export * from "./index.js";
