// Where a card tapped in the palette goes, and the meld that is being tapped in.

import type { Card } from "mhing";
import { useState } from "preact/hooks";
import type { Moves } from "./moves";

export type Target = "hand" | "meld" | "kong" | "closed-kong" | "seen" | "draw" | "offer";

const SETTING_UP: Target[] = ["hand", "meld", "kong", "closed-kong", "seen"];
const PLAYING: Target[] = ["draw", "offer", "seen"];

export type Entry = {
  targets: Target[];
  target: Target;
  /** The first cards of a meld, which are no part of the position until the third comes. */
  pending: Card[];
  choose: (target: Target) => void;
  tap: (card: Card) => void;
  cancel: () => void;
};

export function useEntry(playing: boolean, hand: string, moves: Moves): Entry {
  const [chosen, setChosen] = useState<{ playing: boolean; target: Target }>();
  const [started, setStarted] = useState<{ hand: string; cards: Card[] }>();
  // A change of mode forgets the target, and any other change of the position forgets the unfinished meld.
  if (chosen && chosen.playing !== playing) setChosen(undefined);
  const target = chosen?.playing === playing ? chosen.target : playing ? "draw" : "hand";
  const pending = target === "meld" && started?.hand === hand ? started.cards : [];
  const cancel = () => setStarted(undefined);
  if (started && pending.length === 0) cancel();

  const kong = (card: Card, concealed: boolean) => moves.setUp({ meld: { cards: Array(4).fill(card), concealed } });
  const taps: Record<Target, (card: Card) => void> = {
    hand: (card) => moves.setUp({ hold: card }),
    meld: (card) => {
      const cards = [...pending, card];
      if (cards.length < 3) setStarted({ hand, cards });
      else moves.setUp({ meld: { cards, concealed: false } });
    },
    kong: (card) => kong(card, false),
    "closed-kong": (card) => kong(card, true),
    seen: (card) => moves.setUp({ see: card }),
    draw: moves.draw,
    offer: moves.offer,
  };
  const choose = (target: Target) => setChosen({ playing, target });
  return { targets: playing ? PLAYING : SETTING_UP, target, pending, choose, tap: taps[target], cancel };
}
