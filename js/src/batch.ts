// Many positions in typed arrays, given to the engine a block at a time so that its memory stays small.

import { isCount, MELD_BYTES, packMeld } from "./counts.js";
import { checkOptions, engine } from "./engine.js";
import { MhingError } from "./error.js";
import type { BatchOptions, Counts } from "./options.js";

const BLOCK = 4096;

type Query = "mhing_distances" | "mhing_useful_masks" | "mhing_discard_tables";

function wrongLength(message: string): MhingError {
  return new MhingError({ kind: "length", message });
}

/** Refuses what a conversion would wrap or round. */
function bytes(counts: Counts, name: string): Uint8Array {
  if (counts instanceof Uint8Array) return counts;
  if (typeof counts !== "object" || typeof counts?.length !== "number") {
    throw new MhingError({ kind: "request", message: `\`${name}\` must be a flat array of counts` });
  }
  for (let index = 0; index < counts.length; index++) {
    if (isCount(counts[index])) continue;
    const message = `\`${name}\` must be a flat array of counts, but has ${counts[index]} at index ${index}`;
    throw new MhingError({ kind: "range", message });
  }
  return new Uint8Array(counts);
}

export class Batch {
  readonly rows: number;
  readonly #width: number;
  readonly #hands: Uint8Array;
  readonly #melds: Uint8Array;
  readonly #meldCount: number;
  readonly #seen: Uint8Array;

  constructor(hands: Counts, options: BatchOptions) {
    checkOptions(options ?? {}, "a batch", ["width", "melds", "seen"]);
    const { width, melds, seen } = options ?? {};
    if (width !== 34 && width !== 35) throw wrongLength("a batch needs its `width`: 34, or 35 with the jokers last");
    this.#width = width;
    this.#hands = bytes(hands, "hands");
    this.#melds = bytes(melds ?? [], "melds");
    this.#seen = bytes(seen ?? [], "seen");
    const { length } = this.#hands;
    this.rows = length / width;
    this.#meldCount = this.#melds.length && this.#melds.length / length;
    if (!Number.isInteger(this.rows)) throw wrongLength(`${length} counts are no whole rows of ${width}`);
    if (!Number.isInteger(this.#meldCount)) {
      throw wrongLength(`\`melds\` has ${this.#melds.length} counts: it needs a multiple of the hands' ${length}`);
    }
    if (seen && seen.length !== length) {
      throw wrongLength(`\`seen\` has ${seen.length} counts, but the hands have ${length}`);
    }
  }

  /** Gives `take` the engine's bytes for each block, with the block's first row. */
  run(rules: string, query: Query, take: (answers: Uint8Array, first: number) => void): void {
    const [width, meldCount, running] = [this.#width, this.#meldCount, engine()];
    const number = running.rules(rules);
    for (let first = 0; first < this.rows; first += BLOCK) {
      const rows = Math.min(BLOCK, this.rows - first);
      const block = (counts: Uint8Array) => counts.subarray(first * width, (first + rows) * width);
      const melds = new Uint8Array(rows * meldCount * MELD_BYTES);
      for (let meld = 0; meld < rows * meldCount; meld++) {
        packMeld(this.#melds, (first * meldCount + meld) * width, width, melds, meld * MELD_BYTES);
      }
      try {
        const parts = [block(this.#hands), melds, block(this.#seen)];
        take(
          running.call(parts, (exports) => exports[query](number, rows, width, meldCount)),
          first,
        );
      } catch (error) {
        if (!(error instanceof MhingError) || error.fault.row === undefined) throw error;
        throw new MhingError({ ...error.fault, row: first + error.fault.row });
      }
    }
  }
}
