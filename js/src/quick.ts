// The distance and the useful cards without JSON, for plain text and counts. Whatever this does not take, and whatever is
// wrong, is left to the JSON call.

import { isCount, MELD_BYTES, packMeld } from "./counts.js";
import { crashed, type Engine, LINE_BYTES } from "./engine.js";
import type { Cards, GoalOptions } from "./options.js";

export const NO_ANSWER = -1;

// The layout of the engine's line.
const WIDTH = 35;
const SEEN = WIDTH;
const MELDS = 2 * WIDTH;
const MOST_MELDS = 5;

const meldCounts = new Uint8Array(WIDTH);

function putCounts(cards: unknown, out: Uint8Array, at: number): boolean {
  const counts = cards as ArrayLike<unknown>;
  if (typeof cards !== "object" || cards === null || (counts.length !== 34 && counts.length !== WIDTH)) return false;
  out[at + WIDTH - 1] = 0;
  if (cards instanceof Uint8Array) {
    out.set(cards, at);
    return true;
  }
  for (let card = 0; card < counts.length; card++) {
    const count = counts[card];
    if (!isCount(count)) return false;
    out[at + card] = count;
  }
  return true;
}

function putMelds(melds: unknown, line: Uint8Array): boolean {
  if (!Array.isArray(melds) || melds.length > MOST_MELDS) return false;
  for (let place = 0; place < melds.length; place++) {
    if (!putCounts(melds[place], meldCounts, 0)) return false;
    packMeld(meldCounts, 0, WIDTH, line, MELDS + place * MELD_BYTES);
  }
  return true;
}

function putText(text: string, line: Uint8Array): boolean {
  let all = text.length > LINE_BYTES ? 128 : 0;
  for (let place = 0; place < text.length && all < 128; place++) {
    const code = text.charCodeAt(place);
    line[place] = code;
    all |= code;
  }
  return all < 128;
}

function isPlain(options: GoalOptions, takesNotation: boolean): boolean {
  if (typeof options !== "object" || options === null) return false;
  for (const name in options) {
    if (name !== "melds" && name !== "seen" && !(takesNotation && name === "notation")) return false;
  }
  return true;
}

/** The distance, or with `useful` the bits of the useful cards, or `NO_ANSWER`. */
export function quickly(engine: Engine, rules: number, useful: boolean, hand: Cards, options?: GoalOptions): number {
  if (options !== undefined && !isPlain(options, useful)) return NO_ANSWER;
  const { line, exports } = engine;
  const melds = options?.melds;
  const seen = options?.seen;
  const isText = typeof hand === "string";
  const isPut = isText
    ? melds === undefined && seen === undefined && putText(hand, line)
    : putCounts(hand, line, 0) &&
      (seen === undefined || putCounts(seen, line, SEEN)) &&
      (melds === undefined || putMelds(melds, line));
  if (!isPut) return NO_ANSWER;
  try {
    if (isText) return (useful ? exports.mhing_useful_of_text : exports.mhing_distance_of_text)(rules, hand.length);
    const meldCount = melds?.length ?? 0;
    const hasSeen = seen === undefined ? 0 : 1;
    return useful ? exports.mhing_useful(rules, meldCount, hasSeen) : exports.mhing_distance(rules, meldCount, hasSeen);
  } catch (cause) {
    throw crashed(cause);
  }
}
