// The questions that need no rules.

import type { Card, Review } from "./answers.js";
import { ask, checkOptions, engine, toJson } from "./engine.js";
import { MhingError } from "./error.js";
import { names } from "./names.js";
import type { Notation, ReviewOptions } from "./options.js";

/** TopCoder's `Mhing.howMany`: how few cards 13 Mhing names must draw from an endless deck to hold four sets and a pair. */
export function howMany(cards: readonly string[]): number {
  return engine().callWithJson(toJson(cards), (exports) => exports.mhing_how_many());
}

/** The 35 cards in index order, with the joker last. */
export function cardNames(notation?: Notation): Card[] {
  return [...names(notation)];
}

/** Each discard of a recorded riichi game beside the fastest one. The log is mjai or Tenhou's JSON, plain or gzipped. */
export function review(log: string | Uint8Array, options: ReviewOptions = {}): Review {
  checkOptions(options, "`review`", ["player", "notation"]);
  const bytes = typeof log === "string" ? new TextEncoder().encode(log) : log;
  if (!(bytes instanceof Uint8Array))
    throw new MhingError({ kind: "request", message: "a log is text or a Uint8Array" });
  return ask({ ...options, question: "review" }, bytes);
}
