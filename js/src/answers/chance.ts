import type { Card, Warned } from "./advice.js";

export interface Curve {
  chance: number;
  /** If not, it is an estimate. */
  exact: boolean;
  /** Entry i is the chance with only i + 1 draws left. */
  by_draw: number[];
}

export interface DiscardChance extends Curve {
  card: Card;
  /** True for the best discard, and for those too close to it to tell apart. */
  about_equal: boolean;
}

export interface Chance extends Curve, Warned {
  draws: number;
  /** After a draw, best first. */
  discards?: DiscardChance[];
}
