// What a tap does to the text of the position.

import type { Card, Draft, Engine } from "./engine";
import type { Change, State } from "./state";

export type Moves = ReturnType<typeof moves>;

function less(cards: Card[], card: Card): Card[] {
  const at = cards.indexOf(card);
  return cards.filter((_, index) => index !== at);
}

export function moves(engine: Engine, state: State, draft: Draft, change: Change) {
  const write = (parts: Partial<Draft>, more?: Partial<State>) => {
    const { hand, melds, seen } = { ...draft, ...parts };
    const text = `${[hand, ...melds].map((cards) => `[${cards.join(" ")}]`).join("")}/${seen.join(" ")}`;
    change({ hand: engine("tidy", { ...state, hand: text }, { like: state.hand }).value?.text ?? text, ...more });
  };
  const randomCards = (hand: string, count: number) => {
    const random = [...crypto.getRandomValues(new Uint32Array(count))];
    return engine("draw", { ...state, hand }, { random }).value?.cards ?? [];
  };
  const draw = (...cards: Card[]) =>
    write({ hand: [...draft.hand, ...cards] }, { draws: Math.max(1, state.draws - 1) });
  return {
    add: (part: "hand" | "seen", card: Card) => write({ [part]: [...draft[part], card] }),
    remove: (part: "hand" | "seen", card: Card) => write({ [part]: less(draft[part], card) }),
    setMelds: (melds: Card[][]) => write({ melds }),
    discard: (card: Card) => write({ hand: less(draft.hand, card), seen: [...draft.seen, card] }),
    draw,
    drawAtRandom: () => draw(...randomCards(state.hand, 1)),
    deal: () => write({ hand: randomCards("", 14), melds: [], seen: [] }),
    clear: () => change({ hand: "" }),
  };
}
