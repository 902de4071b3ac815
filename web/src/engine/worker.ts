// Answers slow questions away from the page. The first message is the compiled engine.

import { init } from "mhing/manual";
import { ask } from "./engine";

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Parameters<typeof ask>>) => {
  if (data instanceof WebAssembly.Module) init(data);
  else postMessage(ask(...data));
});
