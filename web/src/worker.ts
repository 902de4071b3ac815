// Works out chances away from the page. The first message is the compiled engine; each later one is a state.

import { type Engine, startEngine } from "./engine";
import type { State } from "./state";

let engine: Promise<Engine>;

addEventListener("message", async ({ data }: MessageEvent<WebAssembly.Module | State>) => {
  if (data instanceof WebAssembly.Module) engine = startEngine(data);
  else postMessage((await engine)("chance", data));
});
