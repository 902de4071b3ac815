// The chance of a legal win and the average points, for the hand or for each discard.

import type { Chance, Curve } from "mhing";
import type { JSX } from "preact";
import { Tile } from "../cards/tile";
import { count, figure, percent, spoken, spokenList } from "../cards/words";

/** Rounding never makes a paying hand look worthless. */
function average({ points = 0, exact }: Curve): string {
  if (points === 0) return "0";
  if (points < 0.1) return "<0.1";
  return `${exact ? "" : "≈"}${figure(Number(points.toFixed(points < 100 ? 1 : 0)))}`;
}

function verdict({ discards = [], trade }: Chance): string {
  const best = discards.filter(({ about_equal }) => about_equal).map(({ card }) => card);
  const cards = spokenList(best);
  const leaders = best.length > 1 ? `The ${cards} are about equal.` : `Throwing the ${cards} wins the most points.`;
  if (!trade) return leaders;
  return `${leaders} Throwing the ${spoken(trade.card)} rather than the ${spoken(trade.against)} is ${trade.text}.`;
}

export function Points({ chance }: { chance: Chance }): JSX.Element {
  const { discards, draws } = chance;
  if (chance.chance === 0) return <p>No legal win can be reached in {count(draws, "draw")}.</p>;
  if (!discards) {
    return (
      <p id="verdict">
        <strong>{percent(chance)}</strong> for a legal win in {count(draws, "draw")}, and{" "}
        <strong>{average(chance)}</strong> points on average.
      </p>
    );
  }
  return (
    <>
      <p id="verdict">{verdict(chance)}</p>
      <table class="points">
        <thead>
          <tr>
            <th scope="col">Discard</th>
            <th scope="col">Legal win</th>
            <th scope="col">Average points</th>
          </tr>
        </thead>
        <tbody>
          {discards.map((discard) => (
            <tr key={discard.card} class={discard.about_equal ? "leading" : undefined}>
              <th scope="row">
                <Tile card={discard.card} label={spoken(discard.card)} />
              </th>
              <td>{percent(discard)}</td>
              <td>{average(discard)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
