// The answer, or what stands in its way, and the next move. Its size never changes.

import type { Explanation, Fault } from "mhing";
import type { ComponentChildren, JSX, Ref } from "preact";
import { Tile } from "../cards/tile";
import { amount, count, percent, scoreInBrief, spoken, spokenList } from "../cards/words";
import { legalWay, remarks } from "../remarks";
import { standing } from "../standing";
import type { Game } from "../state/game";
import { Excerpt, Message } from "./fault";

type Words = [headline: ComponentChildren, detail: ComponentChildren];

export function Summary({ game, nextMove }: { game: Game; nextMove: Ref<HTMLButtonElement> }): JSX.Element {
  const { explanation, nearest, fault, appraised, appraisal } = game;
  const [headline, detail] = explanation ? answer(game, explanation) : noAnswer(game, fault);
  const isWrong = fault && fault.kind !== "hand-size";
  const hasWon = explanation?.distance === 0 && appraisal?.score?.legal !== false;
  const awaitsGoal = nearest && !explanation && !fault;
  const isBusy = Boolean(awaitsGoal || (appraised && !appraised.reply));
  return (
    <section class={`summary${isWrong ? " wrong" : ""}${hasWon ? " won" : ""}`} aria-label="Answer">
      <div class="answer" role="status" aria-busy={isBusy}>
        <strong id="distance">{explanation ? (explanation.distance ?? "none") : ""}</strong>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long message scrolls, also by keyboard */}
        <div class="words" tabIndex={0}>
          <h2>{headline}</h2>
          <p id="message">{detail}</p>
        </div>
      </div>
      {(explanation || isBusy) && <NextMove game={game} button={nextMove} />}
    </section>
  );
}

function goalInWords({ state, deck }: Game): string | undefined {
  return state.worth === undefined ? undefined : amount(state.worth, deck?.unit ?? "");
}

function noAnswer(game: Game, fault: Fault | undefined): Words {
  const { state, draft, nearest } = game;
  if (nearest && !fault) return [`Aiming for ${goalInWords(game)}`, "Working it out…"];
  if (nearest && fault) return ["No answer for this goal", <Message key="why" text={fault.message} />];
  if (fault?.switch) return [`Check “${fault.switch}” under Rules`, <Message key="why" text={fault.message} />];
  if (!fault || (fault.kind === "hand-size" && draft.hand.length === 0)) {
    return ["How far from winning?", "Tap or type the cards of a hand, or deal one."];
  }
  const hasPlace = fault.column && fault.kind !== "hand-size";
  return [
    hasPlace ? <Excerpt text={state.hand} fault={fault} /> : "No answer yet",
    <Message key="why" text={fault.message} />,
  ];
}

function answer(game: Game, { distance, shanten }: Explanation): Words {
  const chance = game.chance?.reply?.value;
  const notes = remarks(game).map(({ brief }) => <b key={brief}>{brief} </b>);
  const goal = goalInWords(game);
  const { score, warning } = game.appraisal ?? {};
  const clash = game.appraised?.reply?.error;
  if (clash?.kind === "circumstances") notes.unshift(<Message key="clash" text={clash.message} />, <> </>);
  if (distance === null) return [goal ? `No win of ${goal} is reachable` : "No win is reachable", notes];
  if (distance === 0 && score) {
    const verdict = score.legal ? scoreInBrief(score) : `No legal win: ${score.reason}`;
    return ["A finished hand", [<b key="score">{verdict}. </b>, score.furiten && "Furiten. ", notes]];
  }
  const headline = `${distance === 1 ? "card" : "cards"} from ${goal ?? (warning ? "finishing" : "winning")}`;
  if (warning && !goal) return [headline, [<b key="warning">No legal win. </b>, `${legalWay(warning)} `, notes]];
  const isOver = distance > 0 && game.state.draws === 0;
  const odds = chance ? `${percent(chance)} in ${count(chance.draws, "draw")}` : isOver && "No draws left";
  const figures = (
    <span aria-busy={Boolean(game.chance && !game.chance.reply)}>
      {distance > 0 && (goal ? "The goal, set under Value. " : `Shanten ${shanten}. `)}
      <span class="odds">{odds}</span>
      {standing(game)?.isBehind && " with another discard: see Chance"}
    </span>
  );
  return [distance === 0 ? "A finished hand" : headline, [notes, figures]];
}

/** One button for every turn, so that the keyboard's focus can stay on it. */
function NextMove({ game, button }: { game: Game; button: Ref<HTMLButtonElement> }): JSX.Element {
  const { explanation, best, turn, moves } = game;
  const [first, ...ties] = best;
  const move = (label: string, onClick: (() => void) | undefined, children: ComponentChildren) => (
    <button type="button" class="next-move" ref={button} aria-label={label} aria-disabled={!onClick} onClick={onClick}>
      {children}
    </button>
  );
  if (turn === "claim") return move("Pass", () => moves.claim({ action: "pass", meld: [], discard: null }), "Pass");
  if (!explanation && turn === "discard") return move("Best discard", undefined, "best discard");
  if (first) {
    const label = `Best discard: ${spoken(first)}${ties.length ? `, tied with ${spokenList(ties)}` : ""}`;
    const caption = ties.length ? `1 of ${best.length} best` : "best discard";
    return move(label, () => moves.discard(first), [<Tile key="card" card={first} />, caption]);
  }
  if (explanation?.distance === 0 || !turn) return move("New deal", moves.deal, "New deal");
  return move("Draw at random", turn === "draw" ? moves.drawAtRandom : undefined, "Draw at random");
}
