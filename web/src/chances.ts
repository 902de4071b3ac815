// Asks the worker one question at a time, and drops those that a newer one has overtaken.

import { useEffect, useState } from "preact/hooks";
import type { Chance, Reply } from "./engine";
import type { State } from "./state";

type Job = { state: State; done: (reply: Reply<Chance>) => void };
export type AskChance = (job: Job) => void;

export function startWorker(module: WebAssembly.Module): AskChance {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  let running: Job | undefined;
  let waiting: Job | undefined;
  const next = () => {
    [running, waiting] = [waiting, undefined];
    if (running) worker.postMessage(running.state);
  };
  const finish = (reply: Reply<Chance>) => {
    running?.done(reply);
    next();
  };
  worker.onmessage = ({ data }) => finish(data);
  worker.onerror = () => finish({ error: { message: "The chance could not be worked out.", unfinished: false } });
  worker.postMessage(module);
  return (job) => {
    waiting = job;
    if (!running) next();
  };
}

/** The chance for exactly this state, or nothing while it is being worked out. */
export function useChance(ask: AskChance, state: State): Reply<Chance> | undefined {
  const [latest, setLatest] = useState<{ state: State; reply: Reply<Chance> }>();
  useEffect(() => ask({ state, done: (reply) => setLatest({ state, reply }) }), [ask, state]);
  return latest?.state === state ? latest.reply : undefined;
}
