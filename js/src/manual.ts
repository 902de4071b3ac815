// `mhing/manual`: the same package, for a program that loads the engine itself.

export { init } from "./engine.js";
export * from "./index.js";
