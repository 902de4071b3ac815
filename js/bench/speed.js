// Times the package beside the shanten packages on npm, in turn, and fails unless a call is 5 times the fastest one's speed.

import Majiang from "@kobalab/majiang-core";
import { calculateShanten } from "@pai-forge/riichi-mahjong";
import { RuleSet } from "mahjong-tile-efficiency";
import { cardNames, Rules } from "mhing";
import { positions, seeded } from "../tests/support.js";

const [HANDS, ROUNDS, LEAST_MS, MUST, WIDTH, MOST_MELDS] = [10_000, 5, 100, 5, 34, 4];
const [rules, NAMES, efficiency] = [new Rules("riichi"), cardNames("mpsz"), new RuleSet("Riichi")];

const kinds = (cards) => cards.map((card) => NAMES.indexOf(card));
const mpsz = (cards) => cards.join("").replace(/[mpsz]/g, (suit, at, text) => (text[at + 2] === suit ? "" : suit));
const lettersFirst = (cards) => mpsz(cards).replace(/(\d+)(\D)/g, "$2$1");

function counts(cards) {
  const row = new Uint8Array(WIDTH);
  for (const kind of kinds(cards)) row[kind]++;
  return row;
}

function tableOf({ melds, seen }) {
  return seen.length + melds.length ? { melds: melds.map(counts), seen: counts(seen) } : undefined;
}

function textOf({ hand, melds, seen }) {
  return [mpsz(hand), ...melds.map((meld) => `[${mpsz(meld)}]`), ...(seen.length ? ["/", mpsz(seen)] : [])].join(" ");
}

/** A pass of one call a position, each in the form that its package takes, which is made beforehand. */
function each(prepare, call) {
  return (positions) => {
    const prepared = positions.map(prepare);
    return () => prepared.map(call);
  };
}

function batch(positions) {
  const flat = (rows) => Uint8Array.from(positions.flatMap(rows).flatMap((cards) => [...counts(cards)]));
  const melds = ({ melds }) => Array.from({ length: MOST_MELDS }, (_, place) => melds[place] ?? []);
  const table = positions.some(tableOf) && { seen: flat(({ seen }) => [seen]), melds: flat(melds) };
  const hands = flat(({ hand }) => [hand]);
  return () => rules.distances(hands, { width: WIDTH, ...table }).map((distance) => distance - 1);
}

const OURS = {
  "mhing, counts": each(
    (position) => [counts(position.hand), tableOf(position)],
    (row) => rules.shanten(row[0], row[1]),
  ),
  "mhing, counts of the concealed cards alone": each(
    ({ hand }) => counts(hand),
    (hand) => rules.shanten(hand),
  ),
  "mhing, text": each(textOf, (text) => rules.shanten(text)),
  "mhing, a batch": batch,
};

// None takes seen cards.
const PEERS = {
  "@kobalab/majiang-core": each(
    ({ hand, melds }) =>
      Majiang.Shoupai.fromString([lettersFirst(hand), ...melds.map((meld) => `${lettersFirst(meld)}-`)].join()),
    (shoupai) => Majiang.Util.xiangting(shoupai),
  ),
  "mahjong-tile-efficiency": each(
    ({ hand }) => [0, 9, 18, 27].map((first) => [...counts(hand).slice(first, first + 9)]),
    (suits) => efficiency.calShanten(suits),
  ),
  "@pai-forge/riichi-mahjong": each(
    ({ hand, melds }) => ({
      closed: kinds(hand),
      exposed: melds.map((meld) => ({ type: meld[0] === meld[1] ? "Koutsu" : "Shuntsu", hais: kinds(meld) })),
    }),
    (tehai) => calculateShanten(tehai).value,
  ),
};

/** A quick pass is repeated, since the clock and the caches that another has just emptied would be most of its time. */
function nanoseconds(pass) {
  const start = performance.now();
  let answers = 0;
  while (performance.now() - start < LEAST_MS) answers += pass().length;
  return ((performance.now() - start) * 1e6) / answers;
}

function race(title, texts) {
  const hands = texts.map((text) => rules.explain(text, { notation: "mpsz" }));
  const passes = Object.entries({ ...OURS, ...PEERS }).map(([name, passOver]) => [name, passOver(hands)]);
  const rounds = Array.from({ length: ROUNDS }, () => new Map(passes.map(([name, pass]) => [name, nanoseconds(pass)])));
  const median = (name) => rounds.map((round) => round.get(name)).sort((a, b) => a - b)[ROUNDS >> 1];
  const [fastest, truth] = [Math.min(...Object.keys(PEERS).map(median)), hands.map(({ shanten }) => shanten)];
  console.log(`\n## ${title}\n\n| | ns | Times the fastest peer's speed | Same shanten, % |\n|---|--:|--:|--:|`);
  for (const [name, pass] of passes) {
    const same = (100 * pass().filter((shanten, row) => shanten === truth[row]).length) / hands.length;
    console.log(
      `| ${name} | ${median(name).toFixed(0)} | ${(fastest / median(name)).toFixed(2)} | ${same.toFixed(2)} |`,
    );
  }
  if (fastest / median("mhing, counts") >= MUST) return;
  console.error(`missed: ${title}, ${MUST} times the fastest peer`);
  process.exitCode = 1;
}

const random = seeded(1);

function deal() {
  const wall = NAMES.slice(0, WIDTH).flatMap((name) => Array(4).fill(name));
  return Array.from({ length: 13 }, () => wall.splice(random() % wall.length, 1)).join("");
}

/** So that no call finds its tables warmed by the turn before. */
function shuffled(items) {
  const keyed = items.map((item) => [random(), item]);
  return keyed.sort((a, b) => a[0] - b[0]).map(([, item]) => item);
}

// Some peers take only hands that are about to draw.
const isAboutToDraw = (text) => !rules.explain(text).discards;
race("Dealt hands", Array.from({ length: HANDS }, deal));
race("Played positions", shuffled(positions({ preset: "riichi" }, 2 * HANDS, 1).filter(isAboutToDraw)));
