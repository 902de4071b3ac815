// The chance to win by each draw, for the best few discards.

import type { JSX } from "preact";
import { type AskChance, useChance } from "./chances";
import type { Card, Chance, Curve } from "./engine";
import { type Change, MOST_DRAWS, type State } from "./state";
import { count, spoken, Tile } from "./tile";

const SHOWN = 4;
const PLOT = { left: 38, right: 352, top: 10, bottom: 150 };

type Props = { ask: AskChance; state: State; usual: Card | undefined; change: Change };

export function ChancePanel({ ask, state, usual, change }: Props): JSX.Element {
  const reply = useChance(ask, state);
  return (
    <section class="panel chances" aria-labelledby="chance-title">
      <div class="heading">
        <h2 id="chance-title">Chance to win</h2>
        {reply?.value && <span class="badge">{reply.value.exact ? "exact" : "estimated"}</span>}
      </div>
      <label class="slider">
        <span>{count(state.draws, "draw")} left</span>
        <input
          type="range"
          min={1}
          max={MOST_DRAWS}
          value={state.draws}
          onInput={(event) => change({ draws: Number(event.currentTarget.value) }, "draws")}
        />
      </label>
      <div class="chance" aria-busy={!reply}>
        {reply?.value ? (
          <Result chance={reply.value} usual={usual} />
        ) : (
          <p class="note">{reply?.error?.message ?? "Working it out…"}</p>
        )}
      </div>
      <p class="note">By your own draws alone, with no opponents or claims.</p>
    </section>
  );
}

/** Rounding never makes a possible win look impossible, or an unsure one sure. */
function percent(chance: number, exact: boolean): string {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance > 0.999 && !(exact && chance === 1)) return ">99.9%";
  return `${exact ? "" : "≈"}${(100 * chance).toFixed(1)}%`;
}

function Result({ chance, usual }: { chance: Chance; usual: Card | undefined }): JSX.Element {
  const curves = chance.discards?.slice(0, SHOWN) ?? [chance];
  const best = curves[0]?.card;
  return (
    <>
      <Plot curves={curves} draws={chance.draws} />
      <ol class="legend">
        {[...curves.entries()].map(([place, { card, chance, exact }]) => (
          <li key={place}>
            {card && <Tile card={card} label={`Discard ${spoken(card)}`} />}
            <span>
              <strong>{percent(chance, exact)}</strong>
              <svg viewBox="0 0 44 6" aria-hidden="true">
                <path class={`line line-${place}`} d="M1 3H43" />
              </svg>
            </span>
          </li>
        ))}
      </ol>
      {best && usual && best !== usual && (
        <p class="note">
          Throwing the {spoken(best)} {chance.exact ? "wins" : "should win"} most often, though the {spoken(usual)}{" "}
          ranks first by useful cards.
        </p>
      )}
    </>
  );
}

function Plot({ curves, draws }: { curves: Curve[]; draws: number }): JSX.Element {
  const highest = 100 * (curves[0]?.chance ?? 0);
  const step = [0.25, 0.5, 1, 2, 5, 10, 15, 20].find((step) => 4 * step >= highest) ?? 25;
  const x = (draw: number) => PLOT.left + ((PLOT.right - PLOT.left) * draw) / draws;
  const y = (percent: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * percent) / (4 * step);
  const every = Math.ceil(draws / 8);
  const ticks = Array.from({ length: Math.floor(draws / every) + 1 }, (_, index) => index * every);
  const told = ticks.slice(1).map((draw) => `${percent(curves[0]?.by_draw[draw - 1] ?? 0, true)} by draw ${draw}`);
  return (
    <svg class="plot" viewBox="0 0 360 184" role="img" aria-label={`Chart of the best chance: ${told.join(", ")}`}>
      {[0, 1, 2, 3, 4].map((line) => (
        <g key={line}>
          <path class="grid" d={`M${PLOT.left} ${y(line * step)}H${PLOT.right}`} />
          <text x={PLOT.left - 5} y={y(line * step) + 3} text-anchor="end">
            {line * step}%
          </text>
        </g>
      ))}
      {ticks.map((draw) => (
        <text key={draw} x={x(draw)} y={PLOT.bottom + 14} text-anchor="middle">
          {draw}
        </text>
      ))}
      <text x={x(draws / 2)} y={PLOT.bottom + 29} text-anchor="middle">
        draws
      </text>
      {[...curves.entries()].reverse().map(([place, { by_draw }]) => (
        <polyline
          key={place}
          class={`line line-${place}`}
          points={[0, ...by_draw].map((chance, draw) => `${x(draw)},${y(100 * chance)}`).join(" ")}
        />
      ))}
    </svg>
  );
}
