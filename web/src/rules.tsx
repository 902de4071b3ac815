// The preset and its switches.

import type { JSX } from "preact";
import type { Choices, Deck, Fault } from "./engine";
import { type Change, NO_SWITCHES, type State } from "./state";

const ABOUT: Record<string, string> = {
  unlimited: "Unlimited: endless cards and jokers",
  boxed: "Boxed Mhing: 4 of each, 6 jokers",
  mahjong: "Mahjong: 4 of each",
  riichi: "Riichi: also pairs and orphans",
  sanma: "Sanma: riichi for three",
};

type Props = { state: State; choices: Choices; deck: Deck | undefined; fault: Fault | undefined; change: Change };

export function RulesForm({ state, choices, deck, fault, change }: Props): JSX.Element {
  const shapes = deck?.shapes ?? state.shapes.split(",");
  const toggle = (shape: string) =>
    change({ shapes: choices.shapes.filter((other) => shapes.includes(other) !== (other === shape)).join(",") });
  const field = (name: "jokers" | "wild" | "without", label: string, placeholder: string) => (
    <label class="field">
      {label}
      <input
        value={state[name]}
        placeholder={placeholder}
        disabled={name === "jokers" && deck?.endless}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => change({ [name]: event.currentTarget.value }, name)}
      />
    </label>
  );
  const inUse = [state.jokers, state.wild, state.without, state.shapes, state.no_fifth_copy].filter(Boolean).length;
  return (
    <section class="panel rules" aria-label="Rules">
      <label class="field">
        Rules
        <select value={state.rules} onChange={(event) => change({ ...NO_SWITCHES, rules: event.currentTarget.value })}>
          {choices.presets.map((preset) => (
            <option key={preset} value={preset}>
              {ABOUT[preset] ?? preset}
            </option>
          ))}
        </select>
      </label>
      <details>
        <summary>Switches{inUse > 0 && ` (${inUse} in use)`}</summary>
        <div class="switches">
          {field("jokers", "Jokers", "0 to 24")}
          {field("wild", "Wild cards", "7z")}
          {field("without", "Without", "honours")}
        </div>
        <fieldset class="checks">
          <legend>Winning shapes</legend>
          {choices.shapes.map((shape) => (
            <label key={shape}>
              <input
                type="checkbox"
                checked={shapes.includes(shape)}
                disabled={shapes.join() === shape}
                onChange={() => toggle(shape)}
              />
              {shape.replaceAll("-", " ")}
            </label>
          ))}
        </fieldset>
        <label class="check">
          <input
            type="checkbox"
            checked={state.no_fifth_copy}
            disabled={deck?.endless}
            onChange={() => change({ no_fifth_copy: !state.no_fifth_copy })}
          />
          No joker may be a fifth copy
        </label>
      </details>
      <p class="fault" role="status">
        {fault?.message}
      </p>
    </section>
  );
}
