/** The entry point in Node, where a module is read when it is first called. */

import { readFileSync } from "node:fs";
import { imports } from "./bridge.js";
import { addressOf, loadOnDemand } from "./modules.js";

loadOnDemand(
  (name) => new WebAssembly.Instance(new WebAssembly.Module(readFileSync(addressOf(name))), imports),
);

export * from "./index.js";
