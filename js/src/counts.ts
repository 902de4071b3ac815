// Counts, as the engine's bytes.

/** A meld is its size and then its cards' indices. */
export const MELD_BYTES = 5;

export function isCount(value: unknown): value is number {
  return typeof value === "number" && (value & 255) === value;
}

/** Packs the meld whose `width` counts start at `first`. The engine refuses any size but 0, 3 and 4. */
export function packMeld(counts: ArrayLike<number>, first: number, width: number, out: Uint8Array, at: number): void {
  let size = 0;
  for (let card = 0; card < width; card++) {
    for (let copies = counts[first + card] as number; copies > 0; copies--) {
      if (++size < MELD_BYTES) out[at + size] = card;
    }
  }
  out[at] = Math.min(size, 255);
}
