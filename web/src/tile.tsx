// One card on the page.

import type { JSX } from "preact";
import type { Card } from "./engine";

const SUITS: Record<string, string> = { m: "characters", p: "dots", s: "bamboo" };
const HONOURS = ["east wind", "south wind", "west wind", "north wind", "white dragon", "green dragon", "red dragon"];

export function spoken(card: Card): string {
  const suit = SUITS[card[1] ?? ""];
  return suit ? `${card[0]} of ${suit}` : (HONOURS[Number(card[0]) - 1] ?? "joker");
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function Tile({ card, label = spoken(card) }: { card: Card; label?: string }): JSX.Element {
  return (
    <svg class="tile" viewBox="0 0 60 80" role="img" aria-label={label}>
      <use href={`#face-${card}`} />
    </svg>
  );
}

type ButtonProps = { card: Card; label: string; caption?: string; disabled?: boolean; onClick: () => void };

export function TileButton({ card, label, caption, disabled, onClick }: ButtonProps): JSX.Element {
  return (
    <button type="button" class="tile-button" aria-label={label} title={label} disabled={disabled} onClick={onClick}>
      <Tile card={card} />
      {caption && <span class="caption">{caption}</span>}
    </button>
  );
}
