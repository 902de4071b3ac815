// Puts the page together: a table that stays in view, and tabs for all else.

import { init } from "mhing/manual";
import { choices } from "mhing/unstable";
import { type JSX, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Faces } from "./cards/faces";
import { CardsPane } from "./panes/cards";
import { Tabs } from "./panes/tabs";
import { type Services, useGame } from "./state/game";
import { useLog } from "./state/log";
import { Bar } from "./table/bar";
import { Summary } from "./table/summary";
import { Table } from "./table/table";
import { useTaps } from "./taps";

const WIDE = matchMedia("(min-width: 60em) and (min-height: 35em)");

function useIsWide(): boolean {
  const [isWide, setIsWide] = useState(WIDE.matches);
  useEffect(() => {
    WIDE.onchange = () => setIsWide(WIDE.matches);
    setIsWide(WIDE.matches);
  }, []);
  return isWide;
}

function App(services: Services): JSX.Element {
  const game = useGame(services);
  const isWide = useIsWide();
  const [tab, setTab] = useState("Cards");
  const log = useLog(services.module, services.choices.most_log_bytes, () => setTab("Log"));
  const nextMove = useRef<HTMLButtonElement>(null);
  return (
    <div class={isWide ? "app wide" : "app"} onClickCapture={useTaps(game, nextMove)}>
      <Faces cards={game.choices.cards} />
      <Bar game={game} onRules={() => setTab("Rules")} />
      <main>
        <div class="in-view">
          <Summary game={game} nextMove={nextMove} />
          <Table game={game} />
          {isWide && <CardsPane game={game} />}
        </div>
        <Tabs game={game} log={log} isWide={isWide} wanted={tab} onOpen={setTab} />
      </main>
    </div>
  );
}

const root = document.getElementById("root") as HTMLElement;
try {
  // Not the streaming form, which needs the host to know the file's type.
  const response = await fetch(new URL("engine.wasm", import.meta.url));
  const module = await WebAssembly.compile(await response.arrayBuffer());
  init(module);
  const app = <App module={module} choices={choices()} />;
  root.replaceChildren();
  render(app, root);
} catch (error) {
  root.textContent = `The engine could not start: ${error}`;
}
