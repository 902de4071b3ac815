// Puts the page together.

import { type JSX, render } from "preact";
import { useRef } from "preact/hooks";
import { Discards, RouteView, UsefulCards } from "./advice";
import { type AskChance, startWorker } from "./chances";
import { ChancePanel } from "./chart";
import { Editor } from "./editor";
import { type Card, type Engine, startEngine } from "./engine";
import { Faces } from "./faces";
import { moves } from "./moves";
import { RulesForm } from "./rules";
import { useAddress } from "./state";
import { Summary } from "./summary";

function App({ engine, askChance }: { engine: Engine; askChance: AskChance }): JSX.Element {
  const { state, change, canUndo } = useAddress();
  const summary = useRef<HTMLElement>(null);
  const choices = engine("choices", state).value ?? { cards: [], presets: [], shapes: [] };
  const deck = engine("deck", state);
  const draft = engine("draft", state).value;
  const { value: explanation, error } = engine("explain", state);
  const fault = state.hand.trim() && deck.value ? error : undefined;
  const act = moves(engine, state, draft ?? { hand: [], melds: [], seen: [] }, change);
  const endless = deck.value?.endless ?? false;
  // The button that was pressed goes away, so the focus moves on to the new answer.
  const turn = (move: (card: Card) => void) => (card: Card) => {
    move(card);
    summary.current?.focus({ preventScroll: true });
  };
  const isOpen = Boolean(explanation?.distance);
  return (
    <>
      <Faces cards={choices.cards} />
      <Summary explanation={explanation} fault={deck.error ?? fault} focus={summary} />
      <Editor
        text={state.hand}
        draft={draft}
        deck={deck.value}
        cards={choices.cards}
        fault={fault}
        moves={act}
        change={change}
        canUndo={canUndo}
      />
      <div class="advice">
        {explanation?.route && <RouteView route={explanation.route} />}
        {isOpen && explanation?.discards && (
          <Discards discards={explanation.discards} endless={endless} onPlay={turn(act.discard)} />
        )}
        {isOpen && explanation?.useful && (
          <UsefulCards
            explanation={explanation}
            endless={endless}
            onDraw={turn(act.draw)}
            onRandom={() => turn(act.drawAtRandom)("")}
          />
        )}
      </div>
      {isOpen && <ChancePanel ask={askChance} state={state} usual={explanation?.discards?.[0]?.card} change={change} />}
      <RulesForm state={state} choices={choices} deck={deck.value} fault={deck.error} change={change} />
    </>
  );
}

const root = document.getElementById("app") as HTMLElement;
try {
  // Not the streaming form, which needs the host to know the file's type.
  const response = await fetch(new URL("engine.wasm", import.meta.url));
  const module = await WebAssembly.compile(await response.arrayBuffer());
  const engine = await startEngine(module);
  root.replaceChildren();
  render(<App engine={engine} askChance={startWorker(module)} />, root);
} catch (error) {
  root.textContent = `The engine could not start: ${error}`;
}
