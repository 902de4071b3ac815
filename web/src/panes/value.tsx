// The score, the warning that the nearest hand is no legal win, and the aims.

import type { Aim, LegalWarning } from "mhing";
import type { JSX } from "preact";
import { amount, away, patternList, spoken } from "../cards/words";
import { useBackground } from "../engine/background";
import { presetName } from "../presets";
import { legalWay } from "../remarks";
import type { Game } from "../state/game";
import { toRequest } from "../state/link";
import { CardsLeft, WhenReady } from "./parts";
import { ScoreView, Waits } from "./score";

export function ValuePane({ game }: { game: Game }): JSX.Element {
  const { state, deck, appraised } = game;
  const aims = useBackground(game.module, "aims", appraised && deck?.unit ? toRequest(state) : undefined);
  if (!appraised || !deck?.unit) {
    const hasNoScoring = deck && !deck.unit;
    return (
      <div class="stack">
        <p class="panel note">
          {hasNoScoring ? `${presetName(state.rules)} has no scoring.` : "A value comes once the hand has an answer."}
        </p>
        <GoalNote game={game} />
      </div>
    );
  }
  const { unit } = deck;
  // The aims wait for what stands above them, so that none moves once it can be tapped.
  return (
    <div class="stack">
      <WhenReady awaited={appraised}>
        {({ appraisal }) =>
          appraisal ? (
            <>
              {appraisal.score && <ScoreView score={appraisal.score} />}
              {appraisal.warning && <Warning game={game} warning={appraisal.warning} />}
              {appraisal.waits.length > 0 && <Waits game={game} waits={appraisal.waits} />}
              <section class="panel" id="aims" aria-labelledby="aims-title">
                <div class="heading">
                  <h2 id="aims-title">Aims</h2>
                  <span class="note">Tap one to make it the goal</span>
                </div>
                <WhenReady awaited={aims}>
                  {({ aims }) => (
                    <div class="rows">
                      {aims.length === 0 && <p>No win is reachable.</p>}
                      {aims.map((aim) => (
                        <AimButton key={aim.value} game={game} aim={aim} unit={unit} />
                      ))}
                    </div>
                  )}
                </WhenReady>
              </section>
            </>
          ) : (
            <p class="panel note">A value needs a whole hand: four sets and a pair, with its melds.</p>
          )
        }
      </WhenReady>
      {appraised.reply && (aims.reply || !game.appraisal) && <GoalNote game={game} />}
    </div>
  );
}

/** Names the goal, if there is one, and drops it. */
export function GoalNote({ game: { state, deck, moves } }: { game: Game }): JSX.Element | null {
  if (state.worth === undefined) return null;
  return (
    <p class="panel goal">
      <span>The goal is {amount(state.worth, deck?.unit ?? "")} or more.</span>
      <button type="button" onClick={() => moves.aim(undefined)}>
        Drop the goal
      </button>
    </p>
  );
}

function Warning({ game, warning }: { game: Game; warning: LegalWarning }): JSX.Element {
  return (
    <section class="panel caution" aria-label="No legal win">
      <p>
        The nearest finished hand is no legal win: {warning.reason}. {legalWay(warning)}
      </p>
      {warning.distance !== null && (
        <button type="button" class="choice" onClick={() => game.moves.aim(game.deck?.least_legal ?? undefined)}>
          Aim for a legal win
        </button>
      )}
    </section>
  );
}

function AimButton({ game, aim, unit }: { game: Game; aim: Aim; unit: string }): JSX.Element {
  const isGoal = game.state.worth === aim.value;
  return (
    <button
      type="button"
      class="row choice"
      aria-pressed={isGoal}
      onClick={() => game.moves.aim(isGoal ? undefined : aim.value)}
    >
      <span class="lines">
        <strong>
          {away(aim.distance)}: {amount(aim.value, unit)}
          {!aim.legal && ", no legal win"}
        </strong>
        <span class="note">{patternList(aim.route.patterns)}</span>
        {aim.discard && <span>Throw the {spoken(aim.discard)}</span>}
        <CardsLeft cards={aim.useful} />
      </span>
    </button>
  );
}
