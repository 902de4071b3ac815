// The position: its text, its cards, and the cards to tap.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card, Deck, Draft, Fault } from "./engine";
import type { Moves } from "./moves";
import type { Change } from "./state";
import { count, spoken, Tile, TileButton } from "./tile";

const TARGETS = { hand: "Hand", meld: "Meld", seen: "Seen" };
type Target = keyof typeof TARGETS;

type Props = {
  text: string;
  /** Missing while the text is no cards. */
  draft: Draft | undefined;
  deck: Deck | undefined;
  cards: Card[];
  fault: Fault | undefined;
  moves: Moves;
  change: Change;
  canUndo: boolean;
};

export function Editor({ text, draft, deck, cards, fault, moves, change, canUndo }: Props): JSX.Element {
  const [target, setTarget] = useState<Target>("hand");
  const tap = (card: Card) => {
    if (target !== "meld") return moves.add(target, card);
    const melds = draft?.melds ?? [];
    const last = melds.at(-1);
    // A tap goes on with the last meld until that has three cards, or four alike.
    const goesOn = last && (last.length < 3 || (last.length === 3 && last.every((other) => other === card)));
    moves.setMelds(goesOn ? [...melds.slice(0, -1), [...last, card]] : [...melds, [card]]);
  };
  return (
    <section class="panel editor" aria-labelledby="editor-title">
      <div class="heading">
        <h2 id="editor-title">Your hand</h2>
        <div class="actions">
          <button type="button" onClick={moves.deal} disabled={!deck}>
            Deal
          </button>
          <button type="button" onClick={() => history.back()} disabled={!canUndo}>
            Undo
          </button>
          <button type="button" onClick={moves.clear} disabled={!text}>
            Clear
          </button>
        </div>
      </div>
      <Rack draft={draft} wild={deck?.wild ?? []} moves={moves} />
      <fieldset class="targets">
        <legend>Tap a card to add it to</legend>
        {(Object.keys(TARGETS) as Target[]).map((name) => (
          <label key={name}>
            <input type="radio" name="target" checked={target === name} onChange={() => setTarget(name)} />
            {TARGETS[name]}
          </label>
        ))}
      </fieldset>
      <div class="palette">
        {cards.map((card) => (
          <TileButton
            key={card}
            card={card}
            label={`Add ${spoken(card)}`}
            disabled={!draft || !deck?.cards.includes(card)}
            onClick={() => tap(card)}
          />
        ))}
      </div>
      <label class="field">
        Or type or paste it
        <input
          id="hand"
          value={text}
          placeholder="123m456p11z [789s] / 4z"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={fault !== undefined && !fault.unfinished}
          aria-describedby="message"
          onInput={(event) => change({ hand: event.currentTarget.value }, "hand")}
        />
      </label>
      <p id="message" class={fault?.unfinished ? "note" : "fault"} role="status">
        {fault?.message}
      </p>
    </section>
  );
}

function Rack({ draft, wild, moves }: { draft: Draft | undefined; wild: Card[]; moves: Moves }): JSX.Element {
  const { hand, melds, seen } = draft ?? { hand: [], melds: [], seen: [] };
  // Keyed by place, so that the keyboard's focus stays put when a card goes.
  const row = (part: "hand" | "seen", cards: Card[]) =>
    [...cards.entries()].map(([place, card]) => (
      <TileButton
        key={place}
        card={card}
        label={`Take ${spoken(card)} out of the ${part === "hand" ? part : "seen cards"}`}
        caption={wild.includes(card) ? "wild" : undefined}
        onClick={() => moves.remove(part, card)}
      />
    ));
  return (
    <div class="table">
      <div class="rack">{row("hand", hand)}</div>
      <p>{hand.length ? `${count(hand.length, "card")}. Tap one to take it out.` : "No cards yet."}</p>
      {melds.length > 0 && (
        <div class="shelf">
          <h3>Melds</h3>
          {[...melds.entries()].map(([place, meld]) => (
            <button
              key={place}
              type="button"
              class="tile-button meld"
              aria-label={`Take out the meld ${meld.map(spoken).join(", ")}`}
              onClick={() => moves.setMelds(melds.filter((other) => other !== meld))}
            >
              {[...meld.entries()].map(([index, card]) => (
                <Tile key={index} card={card} />
              ))}
            </button>
          ))}
        </div>
      )}
      {seen.length > 0 && (
        <div class="shelf">
          <h3>Seen</h3>
          {row("seen", seen)}
        </div>
      )}
    </div>
  );
}
