/** The entry point in Node, where the module is ready on import. */

import { readFileSync } from "node:fs";
import { attach, importsOf } from "./bridge.js";

const module = new WebAssembly.Module(readFileSync(new URL("./parlour.wasm", import.meta.url)));
attach(new WebAssembly.Instance(module, importsOf(module)));

export * from "./index.js";
