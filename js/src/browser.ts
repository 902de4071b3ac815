// `mhing` in a browser or a worker.

import { init } from "./engine.js";
import { MhingError } from "./error.js";

const response = await fetch(new URL("./engine.wasm", import.meta.url));
if (!response.ok) {
  const message = `${response.url} gave ${response.status}: copy mhing/engine.wasm there, or use mhing/manual`;
  throw new MhingError({ kind: "internal", message });
}
// Not the streaming form, which needs the host to know the file's type.
init(await WebAssembly.compile(await response.arrayBuffer()));

export * from "./index.js";
