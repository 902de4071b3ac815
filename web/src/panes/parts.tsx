// Small parts that several panes show.

import type { CardLeft } from "mhing";
import type { ComponentChildren, JSX } from "preact";
import { Tile } from "../cards/tile";
import { spokenLeft } from "../cards/words";
import type { Awaited } from "../engine/background";
import { Message } from "../table/fault";

/** Cards, each with how many are left. */
export function CardsLeft({ cards }: { cards: CardLeft[] }): JSX.Element {
  return (
    <span class="cards small">
      {cards.map(({ card, left }) => (
        <span key={card} class="place">
          <Tile card={card} label={spokenLeft({ card, left })} />
          {left !== null && (
            <span class="caption" aria-hidden="true">
              {left}
            </span>
          )}
        </span>
      ))}
    </span>
  );
}

type WhenReadyProps<T> = { awaited: Awaited<T>; children: (value: T) => ComponentChildren };

/** A worker's answer, or why there is none. */
export function WhenReady<T>({ awaited: { reply, retry }, children }: WhenReadyProps<T>): JSX.Element {
  if (reply?.value) return <>{children(reply.value)}</>;
  if (!reply?.error) {
    return (
      <p class="note" aria-busy="true">
        Working it out…
      </p>
    );
  }
  return (
    <>
      <p class="wrong">
        <Message text={reply.error.message} />
      </p>
      {retry && reply.error.kind === "internal" && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </>
  );
}
