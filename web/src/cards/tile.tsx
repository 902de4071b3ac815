// One card on the page.

import type { Card } from "mhing";
import type { JSX } from "preact";
import { spoken } from "./words";

export function Tile({ card, label = spoken(card) }: { card: Card; label?: string }): JSX.Element {
  return (
    <svg class="tile" viewBox="0 0 60 80" role="img" aria-label={label}>
      <use href={`#face-${card}`} />
    </svg>
  );
}

type ButtonProps = {
  /** One card, or a meld's. */
  cards: Card[];
  label: string;
  /** Names the look: `best`, `useful`, `at-fault` and so on. */
  marks?: Record<string, boolean>;
  /** A word or a number, laid over the card's foot. */
  badge?: string | undefined;
  /** Without it the button is disabled, but keeps its place in the keyboard's order. */
  onTap: (() => void) | undefined;
};

export function TileButton({ cards, label, marks = {}, badge, onTap }: ButtonProps): JSX.Element {
  const classes = ["tile-button", ...Object.keys(marks).filter((mark) => marks[mark])].join(" ");
  return (
    <button type="button" class={classes} aria-label={label} title={label} aria-disabled={!onTap} onClick={onTap}>
      {[...cards.entries()].map(([place, card]) => (
        <Tile key={place} card={card} />
      ))}
      {badge && <span class="badge">{badge}</span>}
    </button>
  );
}
