// The whole state is in the address, so sharing, Back and Undo are one thing.

import { useEffect, useRef, useState } from "preact/hooks";

export type State = {
  hand: string;
  rules: string;
  jokers: string;
  wild: string;
  without: string;
  shapes: string;
  no_fifth_copy: boolean;
  draws: number;
};

export const MOST_DRAWS = 40;
export const NO_SWITCHES = { jokers: "", wild: "", without: "", shapes: "", no_fifth_copy: false };
const USUAL_DRAWS = 18;
const TEXTS = ["jokers", "wild", "without", "shapes"] as const;
const EXAMPLE = "?hand=12468m457p1167s7zj&rules=boxed&draws=12";

function fromAddress(): State {
  const own = new URLSearchParams(location.search);
  const query = own.has("hand") || own.has("rules") ? own : new URLSearchParams(EXAMPLE);
  const draws = Math.round(Number(query.get("draws") ?? USUAL_DRAWS));
  const state: State = {
    ...NO_SWITCHES,
    hand: query.get("hand") ?? "",
    rules: query.get("rules") ?? "unlimited",
    no_fifth_copy: !["0", "false", null].includes(query.get("no-fifth-copy")),
    draws: Number.isNaN(draws) ? USUAL_DRAWS : Math.max(1, Math.min(draws, MOST_DRAWS)),
  };
  for (const name of TEXTS) state[name] = query.get(name) ?? "";
  return state;
}

function toAddress(state: State): string {
  const query = new URLSearchParams({ hand: state.hand, rules: state.rules });
  for (const name of TEXTS) if (state[name]) query.set(name, state[name]);
  if (state.no_fifth_copy) query.set("no-fifth-copy", "1");
  if (state.draws !== USUAL_DRAWS) query.set("draws", String(state.draws));
  return `?${query}`;
}

/** Changes in a row that name the same `field` are one step of history, so that Back does not go letter by letter. */
export type Change = (changes: Partial<State>, field?: string) => void;

export function useAddress(): { state: State; change: Change; canUndo: boolean } {
  const [state, setState] = useState(fromAddress);
  const lastField = useRef<string | undefined>(undefined);
  useEffect(() => {
    const follow = () => {
      lastField.current = undefined;
      setState(fromAddress());
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const change: Change = (changes, field) => {
    const next = { ...state, ...changes };
    setState(next);
    try {
      history[field && field === lastField.current ? "replaceState" : "pushState"]("edited", "", toAddress(next));
    } catch {
      // Safari refuses very quick changes of address. The next change writes the whole state again.
    }
    lastField.current = field;
  };
  return { state, change, canUndo: history.state === "edited" };
}
