/** The entry point in Node, where a module is read when it is first called. */

import { readFileSync } from "node:fs";
import { modules } from "./modules.js";

for (const module of Object.values(modules))
  module.loadOnDemand(() => new WebAssembly.Module(readFileSync(module.address)));

export * from "./index.js";
