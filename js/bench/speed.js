// Times the package beside the shanten packages on npm, in turn, and fails unless a call is 5 times the fastest one's speed.

import Majiang from "@kobalab/majiang-core";
import { calculateShanten } from "@pai-forge/riichi-mahjong";
import { RuleSet } from "mahjong-tile-efficiency";
import { cardNames, Rules } from "mhing";
import { positions, seeded } from "../tests/support.js";

const [HANDS, ROUNDS, MUST, WIDTH] = [10_000, 5, 5, 34];
const [rules, NAMES, efficiency] = [new Rules("riichi"), cardNames("mpsz"), new RuleSet("Riichi")];

function counts(cards) {
  const row = new Uint8Array(WIDTH);
  for (const card of cards) row[NAMES.indexOf(card)]++;
  return row;
}

/** A position that is about to draw, as each package takes it. The peers get only the concealed cards. */
function inEveryForm(text) {
  const { hand, melds, seen } = rules.explain(text, { notation: "mpsz" });
  const row = counts(hand);
  const lettersFirst = (cards) =>
    cards.map(([rank, suit], place) => (cards[place - 1]?.[1] === suit ? rank : suit + rank)).join("");
  const kinds = (cards) => cards.map((card) => NAMES.indexOf(card));
  return {
    text: `${hand.join("")}${melds.map((meld) => ` [${meld.join("")}]`).join("")}${seen.length ? ` / ${seen.join("")}` : ""}`,
    row,
    table: seen.length + melds.length ? { melds: melds.map(counts), seen: counts(seen) } : undefined,
    suits: [0, 9, 18, 27].map((first) => [...row.subarray(first, first + 9)]),
    shoupai: Majiang.Shoupai.fromString([lettersFirst(hand), ...melds.map((meld) => `${lettersFirst(meld)}-`)].join()),
    tehai: {
      closed: kinds(hand),
      exposed: melds.map((meld) => ({ type: meld[0] === meld[1] ? "Koutsu" : "Shuntsu", hais: kinds(meld) })),
    },
  };
}

const OURS = {
  "mhing, counts": ({ row, table }) => rules.shanten(row, table),
  "mhing, text": ({ text }) => rules.shanten(text),
};
const PEERS = {
  "@kobalab/majiang-core": ({ shoupai }) => Majiang.Util.xiangting(shoupai),
  "mahjong-tile-efficiency": ({ suits }) => efficiency.calShanten(suits),
  "@pai-forge/riichi-mahjong": ({ tehai }) => calculateShanten(tehai).value,
};

function race(title, texts) {
  const hands = texts.map(inEveryForm);
  const flat = (part) => Uint8Array.from(hands.flatMap((hand) => [...part(hand)]));
  const padded = ({ table }) => [0, 1, 2, 3].flatMap((place) => [...(table.melds[place] ?? counts([]))]);
  const table = hands[0].table && { seen: flat(({ table }) => table.seen), melds: flat(padded) };
  const rows = flat(({ row }) => row);
  const passes = Object.entries({ ...OURS, ...PEERS }).map(([name, call]) => [name, () => hands.map(call)]);
  passes.push(["mhing, a batch", () => rules.distances(rows, { width: WIDTH, ...table })]);

  const times = new Map(passes.map(([name]) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, pass] of passes) {
      const start = performance.now();
      pass();
      times.get(name).push(((performance.now() - start) * 1e6) / hands.length);
    }
  }
  const median = (name) => times.get(name).sort((a, b) => a - b)[ROUNDS >> 1];
  const [fastest, truth] = [Math.min(...Object.keys(PEERS).map(median)), passes[0][1]()];
  console.log(`## ${title}\n\n| | ns a hand | Times the fastest peer's speed | Same shanten |\n|---|--:|--:|--:|`);
  for (const [name, pass] of passes) {
    const offset = name.endsWith("batch") ? 1 : 0;
    const same = [...pass()].filter((shanten, row) => shanten - offset === truth[row]).length / hands.length;
    console.log(
      `| ${name} | ${median(name).toFixed(0)} | ${(fastest / median(name)).toFixed(2)} | ${(100 * same).toFixed(1)}% |`,
    );
  }
  if (fastest / median("mhing, counts") >= MUST) return;
  console.error(`missed: ${title}, ${MUST} times the fastest peer`);
  process.exitCode = 1;
}

function deal(random) {
  const wall = NAMES.slice(0, WIDTH).flatMap((name) => Array(4).fill(name));
  return Array.from({ length: 13 }, () => wall.splice(random() % wall.length, 1)).join("");
}

// Some peers take only hands that are about to draw.
const isAboutToDraw = (text) => !rules.explain(text).discards;
const random = seeded(1);
race(
  "Dealt hands",
  Array.from({ length: HANDS }, () => deal(random)),
);
// Shuffled, so that no call finds its tables warmed by the turn before.
const played = positions({ preset: "riichi" }, 2 * HANDS, 1)
  .filter(isAboutToDraw)
  .map((text) => [random(), text]);
race(
  "Played positions",
  played.sort((a, b) => a[0] - b[0]).map(([, text]) => text),
);
