// `mhing` under Node.js. Loading is synchronous, so that `require` works too.

import { readFileSync } from "node:fs";
import { init } from "./engine.js";

init(new WebAssembly.Module(readFileSync(new URL("engine.wasm", import.meta.url))));

export * from "./index.js";
