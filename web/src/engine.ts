// The calls into WebAssembly. `crates/mhing-wasm` is the other side, and holds all the game logic.

import type { State } from "./state";

/** An MPSZ name, such as `5m` or `j`. */
export type Card = string;
export type CardLeft = { card: Card; left: number | null };
export type Group = { kind: string; cards: Card[]; stands_for: Card[]; drawn: boolean[] };
export type Route = { shape: string; draw: Card[]; discard: Card[]; groups: Group[] };
export type Discard = { card: Card; distance: number | null; useful: CardLeft[]; useful_left: number };
export type Draft = { hand: Card[]; melds: Card[][]; seen: Card[] };
export type Deck = { cards: Card[]; wild: Card[]; shapes: string[]; endless: boolean };
export type Choices = { cards: Card[]; presets: string[]; shapes: string[] };
export type Curve = { card?: Card; chance: number; exact: boolean; by_draw: number[] };
export type Chance = Curve & { draws: number; discards?: Curve[] };
export type Explanation = {
  distance: number | null;
  shanten: number | null;
  route: Route | null;
  useful?: CardLeft[];
  useful_left?: number;
  improving?: CardLeft[];
  discards?: Discard[];
  apparent_distance: number | null;
  gone: CardLeft[];
  assumed_melds: number;
};

/** `unfinished` means that only the number of cards is wrong. */
export type Fault = { message: string; unfinished: boolean };
export type Reply<T> = { value: T; error?: undefined } | { value?: undefined; error: Fault };

type Answers = {
  choices: Choices;
  deck: Deck;
  draft: Draft;
  explain: Explanation;
  chance: Chance;
  tidy: { text: string };
  draw: { cards: Card[] };
};
type Exports = { memory: WebAssembly.Memory; mhing_buffer(length: number): number; mhing_ask(): number };

export type Engine = <Q extends keyof Answers>(
  question: Q,
  state: State,
  more?: { like?: string; random?: number[] },
) => Reply<Answers[Q]>;

export async function startEngine(module: WebAssembly.Module): Promise<Engine> {
  const engine = (await WebAssembly.instantiate(module)).exports as Exports;
  const buffer = (length: number) => {
    // Growing the buffer may replace the memory, so the address comes first.
    const address = engine.mhing_buffer(length);
    return new Uint8Array(engine.memory.buffer, address, length);
  };
  return (question, state, more) => {
    const request = new TextEncoder().encode(JSON.stringify({ question, ...state, like: "", random: [], ...more }));
    buffer(request.length).set(request);
    const answer = JSON.parse(new TextDecoder().decode(buffer(engine.mhing_ask())));
    return answer.error ? { error: answer.error } : { value: answer };
  };
}
