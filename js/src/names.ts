// The cards' names, which the engine is asked for once.

import type { Card } from "./answers.js";
import { ask } from "./engine.js";
import type { Notation } from "./options.js";

const known = new Map<Notation, Card[]>();

export function names(notation: Notation = "mhing"): readonly Card[] {
  if (!known.has(notation)) {
    known.set(notation, ask<{ card_names: Card[] }>({ question: "card-names", notation }).card_names);
  }
  return known.get(notation) as Card[];
}

/** There are 35 bits, and the operators take only 32. */
export function cardsOfBits(bits: number, notation?: Notation): Card[] {
  const [all, cards] = [names(notation), [] as Card[]];
  for (let first = 0, rest = bits; rest > 0; first += 32, rest = Math.floor(rest / 2 ** 32)) {
    for (let word = rest | 0; word !== 0; word &= word - 1) {
      cards.push(all[first + 31 - Math.clz32(word & -word)] as Card);
    }
  }
  return cards;
}
