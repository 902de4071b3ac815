// The route, the useful cards and the discards, in pictures.

import type { JSX } from "preact";
import type { Card, CardLeft, Discard, Explanation, Group, Route } from "./engine";
import { count, spoken, Tile, TileButton } from "./tile";

export function RouteView({ route }: { route: Route }): JSX.Element {
  return (
    <section class="panel" aria-labelledby="route-title">
      <div class="heading">
        <h2 id="route-title">{route.draw.length ? "One shortest route" : "Its groups"}</h2>
        <span class="note">{route.shape.replaceAll("-", " ")}</span>
      </div>
      <ul class="route">
        {[...route.groups.entries()].map(([place, group]) => (
          <GroupView key={place} group={group} />
        ))}
        {route.discard.length > 0 && (
          <li class="thrown">
            {[...route.discard.entries()].map(([place, card]) => (
              <span key={place} class="place">
                <Tile card={card} />
                <span class="caption">throw</span>
              </span>
            ))}
          </li>
        )}
      </ul>
    </section>
  );
}

function GroupView({ group }: { group: Group }): JSX.Element {
  return (
    <li class={group.kind}>
      {[...group.cards.entries()].map(([place, card]) => {
        const natural = group.stands_for[place] ?? card;
        return (
          <span key={place} class={group.drawn[place] ? "place drawn" : "place"}>
            <Tile card={card} />
            {group.drawn[place] && <span class="caption">draw</span>}
            {natural !== card && (
              <span class="caption stands-for">
                as <Tile card={natural} />
              </span>
            )}
          </span>
        );
      })}
    </li>
  );
}

type UsefulProps = { explanation: Explanation; endless: boolean; onDraw: (card: Card) => void; onRandom: () => void };

export function UsefulCards({ explanation, endless, onDraw, onRandom }: UsefulProps): JSX.Element {
  const { useful = [], improving = [], useful_left = 0 } = explanation;
  const tiles = (cards: CardLeft[]) =>
    cards.map(({ card, left }) => (
      <TileButton
        key={card}
        card={card}
        label={`Draw ${spoken(card)}${left === null ? "" : `, ${left} left`}`}
        caption={left === null ? undefined : `${left} left`}
        onClick={() => onDraw(card)}
      />
    ));
  return (
    <section class="panel" aria-labelledby="useful-title">
      <div class="heading">
        <h2 id="useful-title">Useful cards</h2>
        <button type="button" onClick={onRandom}>
          Draw at random
        </button>
      </div>
      <p class="note">
        {endless ? "" : `${count(useful_left, "card")} of `}
        {count(useful.length, "kind")}. Each brings you closer. Tap one to draw it.
      </p>
      <div class="cards">{tiles(useful)}</div>
      {improving.length > 0 && (
        <details>
          <summary>Improving cards: no closer, but more become useful</summary>
          <div class="cards">{tiles(improving)}</div>
        </details>
      )}
    </section>
  );
}

type DiscardsProps = { discards: Discard[]; endless: boolean; onPlay: (card: Card) => void };

export function Discards({ discards, endless, onPlay }: DiscardsProps): JSX.Element {
  const nearest = discards.filter(({ distance }) => distance === discards[0]?.distance);
  const rows = (some: Discard[]) => (
    <ol class="discards">
      {some.map(({ card, distance, useful, useful_left }) => (
        <li key={card}>
          <TileButton card={card} label={`Discard ${spoken(card)}`} onClick={() => onPlay(card)} />
          <p>
            <strong>{endless ? count(useful_left, "kind") : `${useful_left} useful`}</strong>
            <span class="note">{distance === null ? "no win" : `${distance} away`}</span>
          </p>
          <div class="cards small">
            {useful.map(({ card, left }) => (
              <span key={card} class="place">
                <Tile card={card} label={`${spoken(card)}${left === null ? "" : `, ${left} left`}`} />
                {left !== null && (
                  <span class="caption" aria-hidden="true">
                    {left}
                  </span>
                )}
              </span>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
  return (
    <section class="panel" aria-labelledby="discards-title">
      <div class="heading">
        <h2 id="discards-title">Discards, best first</h2>
        <span class="note">Tap one to play it</span>
      </div>
      {rows(nearest)}
      {nearest.length < discards.length && (
        <details>
          <summary>{discards.length - nearest.length} more that leave you further away</summary>
          {rows(discards.slice(nearest.length))}
        </details>
      )}
    </section>
  );
}
