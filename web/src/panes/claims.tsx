// What to do with another player's discard, which cards would be worth claiming, and the hand's own kongs.

import type { Card, Claim, Claims } from "mhing";
import type { JSX } from "preact";
import { Arrows } from "../arrows";
import { Tile, TileButton } from "../cards/tile";
import { away, spoken, usefulInWords, withSpokenCards } from "../cards/words";
import { type Awaited, useBackground } from "../engine/background";
import { Segments } from "../segments";
import type { Game } from "../state/game";
import { toGoalRequest } from "../state/link";
import { WhenReady } from "./parts";

const SIDES = ["left", "across", "right"].map((side): [string, string] => [side, `From ${side}`]);

function useClaims({ module, state }: Game): Awaited<Claims> {
  return useBackground(module, "claims", toGoalRequest(state));
}

export function Offer({ game, card }: { game: Game; card: Card }): JSX.Element {
  const { draft, moves } = game;
  return (
    <section class="stack" id="offer" aria-label={`Claims of the ${spoken(card)}`}>
      <div class="offer-head">
        <TileButton
          cards={[card]}
          label={`Take back the offered ${spoken(card)}`}
          onTap={() => moves.say("offered", null)}
        />
        <Segments
          label="Whose discard"
          options={SIDES}
          chosen={draft.words?.from?.[0] ?? "left"}
          onChoose={(side) => moves.say("from", [side])}
        />
      </div>
      <WhenReady awaited={useClaims(game)}>
        {({ options, reason }) => (
          <>
            {reason && <p class="wrong">No win: {reason}.</p>}
            <Options game={game} claims={options} best={options[0]} />
          </>
        )}
      </WhenReady>
    </section>
  );
}

/** It comes late, so it must be the last thing in its pane. */
export function ClaimsAhead({ game }: { game: Game }): JSX.Element | null {
  const claims = useClaims(game);
  if (game.turn === "discard") {
    const { options = [] } = claims.reply?.value ?? {};
    const kongs = options.filter(({ action }) => action === "kong");
    return kongs.length === 0 ? null : (
      <section class="panel" aria-labelledby="kongs-title">
        <h2 id="kongs-title">Kongs</h2>
        <Options game={game} claims={kongs} best={options[0]} />
      </section>
    );
  }
  const button = ({ offered, left_only, action }: Claim) =>
    offered && (
      <TileButton
        key={`${offered} ${left_only}`}
        cards={[offered]}
        label={`Offer ${spoken(offered)}: ${action}${left_only ? ", from the left" : ""}`}
        badge={left_only ? "left" : action === "win" ? "win" : undefined}
        onTap={() => game.moves.offer(offered)}
      />
    );
  return (
    <section class="panel" aria-labelledby="claims-title">
      <h2 id="claims-title">Worth claiming</h2>
      <WhenReady awaited={claims}>
        {({ worth_claiming }) =>
          worth_claiming.length === 0 ? (
            <p class="note">No discard is worth claiming.</p>
          ) : (
            <>
              <p class="note">Tap one when another player throws it.</p>
              <Arrows label="Worth claiming" class="cards">
                {worth_claiming.map(button)}
              </Arrows>
            </>
          )
        }
      </WhenReady>
    </section>
  );
}

function Options({ game, claims, best }: { game: Game; claims: Claim[]; best: Claim | undefined }): JSX.Element {
  return (
    <div class="rows">
      {[...claims.entries()].map(([place, claim]) => (
        <button key={place} type="button" class="row choice" onClick={() => game.moves.claim(claim)}>
          <span class="lines">
            <strong class="action">
              {claim.action}{" "}
              {[...claim.meld.entries()].map(([at, card]) => (
                <Tile key={at} card={card} />
              ))}
              {claim === best && <span class="tag"> best</span>}
            </strong>
            {claim.action !== "win" && (
              <span class="note">
                {claim.discard && `Throw the ${spoken(claim.discard)}: `}
                {away(claim.distance)}, {usefulInWords(claim.useful_left, game.deck)}
                {claim.furiten && ", furiten"}
              </span>
            )}
            {claim.warning && <span class="wrong">{withSpokenCards(claim.warning.message)}</span>}
          </span>
        </button>
      ))}
    </div>
  );
}
