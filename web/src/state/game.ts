// The state, all that the engine says of it, and what can be done to it. Every part of the page is drawn from this.

import type { Appraisal, Card, Chance, Explanation, Fault } from "mhing";
import type { Choices, Deck, Draft } from "mhing/unstable";
import { useMemo } from "preact/hooks";
import { type Awaited, useBackground } from "../engine/background";
import { type Appraised, ask } from "../engine/engine";
import { type Entry, useEntry } from "./entry";
import { toGoalRequest, toRequest } from "./link";
import { type Moves, moves } from "./moves";
import { type Undoable, useUndoable } from "./undo";

const NO_CARDS: Draft = {
  hand: [],
  melds: [],
  seen: [],
  words: null,
  whole: false,
  checked: null,
  fault: null,
  meld_at_fault: null,
};

export type Services = { module: WebAssembly.Module; choices: Choices };

export type Game = Undoable &
  Services & {
    /** Missing while the rules are at fault. */
    deck: Deck | undefined;
    draft: Draft;
    fault: Fault | undefined;
    /** For the goal, if there is one, and then missing until that is worked out. */
    explanation: Explanation | undefined;
    /** For any finished hand, whatever the goal. */
    nearest: Explanation | undefined;
    /** What value adds to `nearest`. Missing without that, or without scoring. */
    appraised: Awaited<Appraised> | undefined;
    appraisal: Appraisal | undefined;
    /** Another player's discard, while the hand could claim it. */
    offered: Card | undefined;
    /** The discards that tie for best. */
    best: Card[];
    /** What the hand can do now, if anything. */
    turn: "draw" | "discard" | "claim" | undefined;
    /** Missing where there is nothing to work out: no answer, a win, no way to one, no draws left, or a goal. */
    chance: Awaited<Chance> | undefined;
    moves: Moves;
    entry: Entry;
  };

const TIED_BY = ["distance", "useful_left", "dora", "furiten"] as const;

function bestDiscards({ distance, discards = [] }: Explanation): Card[] {
  const [first] = discards;
  const ties = discards.filter((other) => TIED_BY.every((field) => other[field] === first?.[field]));
  return distance ? ties.map(({ card }) => card) : [];
}

export function useGame(services: Services): Game {
  const { module } = services;
  const undoable = useUndoable();
  const { state, change } = undoable;
  const request = toRequest(state);
  const { deck, draft, fault, nearest } = useMemo(() => {
    const { value: draft = NO_CARDS, error } = ask("draft", request);
    const explained = draft.fault ? undefined : ask("explain", request);
    const fault = error ?? draft.fault ?? explained?.error;
    return { deck: ask("deck", request).value, draft, fault, nearest: explained?.value };
  }, [JSON.stringify(request)]);

  const hasGoal = state.worth !== undefined;
  const isAppraised = Boolean(nearest && deck?.unit);
  const appraised = useBackground(module, "appraise", isAppraised ? request : undefined);
  const goal = useBackground(module, "explain", nearest && hasGoal ? toGoalRequest(state) : undefined);
  const explanation = hasGoal ? goal.reply?.value : nearest;
  const offered = nearest && !nearest.discards ? draft.words?.offered?.[0] : undefined;

  const isOpen = !hasGoal && Boolean(nearest?.distance) && state.draws > 0;
  const chance = useBackground(module, "chance", isOpen ? { ...request, draws: state.draws } : undefined);
  const canDraw = nearest && state.draws > 0 && draft.checked?.left.length;
  const act = moves(state, change);
  const entry = useEntry(state.playing, state.hand, act);
  return {
    ...undoable,
    undo: entry.pending.length > 0 ? entry.cancel : undoable.undo,
    ...services,
    deck,
    draft,
    fault: fault ?? goal.reply?.error,
    explanation,
    nearest,
    appraised: isAppraised ? appraised : undefined,
    appraisal: appraised.reply?.value?.appraisal ?? undefined,
    offered,
    best: explanation ? bestDiscards(explanation) : [],
    turn: nearest?.discards ? "discard" : offered ? "claim" : canDraw ? "draw" : undefined,
    chance: isOpen ? chance : undefined,
    moves: act,
    entry,
  };
}
