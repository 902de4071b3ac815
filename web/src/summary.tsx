// The answer in a line.

import type { JSX, Ref } from "preact";
import type { Explanation, Fault } from "./engine";
import { count, spoken, Tile } from "./tile";

type Props = { explanation: Explanation | undefined; fault: Fault | undefined; focus: Ref<HTMLElement> };

export function Summary({ explanation, fault, focus }: Props): JSX.Element {
  const distance = explanation?.distance;
  const best = distance ? explanation?.discards?.[0] : undefined;
  const [headline, detail] = explanation
    ? words(explanation)
    : ["No answer yet", fault?.message ?? "Tap some cards, or deal a hand."];
  return (
    <section class="panel summary" aria-label="Distance" aria-live="polite" tabIndex={-1} ref={focus}>
      <strong id="distance">{explanation ? (distance ?? "none") : ""}</strong>
      <div>
        <h2>{headline}</h2>
        <p>{detail}</p>
      </div>
      {best && (
        <div class="best">
          <Tile card={best.card} />
          <span class="caption">best discard</span>
        </div>
      )}
    </section>
  );
}

function words({ distance, shanten, apparent_distance, gone, assumed_melds }: Explanation): [string, string] {
  const notes = distance === null ? [] : [`Shanten ${shanten}.`];
  if (gone.length > 0) {
    const cards = gone.slice(0, 3).map(({ card }) => spoken(card));
    const looks = apparent_distance ? `${count(apparent_distance, "card")} away` : "finished";
    notes.push(`It looks ${looks}, but too few are left of: ${cards.join(", ")}${gone.length > 3 ? " and more" : ""}.`);
  }
  if (assumed_melds > 0) notes.push(`A short hand, taken to have ${count(assumed_melds, "more set")} laid down.`);
  if (distance === null) return ["No win is reachable", notes.join(" ")];
  return [distance === 0 ? "A finished hand" : `${distance === 1 ? "card" : "cards"} from winning`, notes.join(" ")];
}
