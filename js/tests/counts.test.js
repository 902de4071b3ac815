// The quick calls and the batches against the JSON call.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cardNames, Rules, UNWINNABLE } from "mhing";
import { positions, rulesOf } from "./support.js";

const NAMES = cardNames();
const MELDS = 4;

function counts(cards, width) {
  const row = Array(width).fill(0);
  for (const card of cards) row[NAMES.indexOf(card)]++;
  return row;
}

for (const [preset, width] of [
  ["riichi", 34],
  ["boxed", 35],
  ["unlimited", 35],
]) {
  test(`counts and batches give what explain does under ${preset}`, () => {
    const [rules, texts] = [rulesOf({ preset }), positions({ preset }, 150, width)];
    const all = texts.map((text) => rules.explain(text));
    const rows = all.map(({ hand, melds, seen }) => ({
      hand: counts(hand, width),
      melds: Array.from({ length: MELDS }, (_, place) => counts(melds[place] ?? [], width)),
      seen: counts(seen, width),
    }));
    assert.ok(all.some(({ melds }) => melds.length > 0));
    // Enough copies to cross a block.
    const COPIES = 30;
    const flat = (part) =>
      Uint8Array.from(
        Array(COPIES)
          .fill(rows.map((row) => row[part]))
          .flat(3),
      );
    const [hands, options] = [flat("hand"), { width, melds: flat("melds"), seen: flat("seen") }];
    const [distances, masks] = [rules.distances(hands, options), rules.usefulMasks(hands, options)];
    const [best, tables] = [rules.bestDiscards(hands, options), rules.discardTables(hands, options)];
    const bare = rules.distances(hands, { width });
    for (const [index, { distance, useful, discards = [], hand: names, melds, seen }] of all.entries()) {
      const [{ hand, ...table }, row] = [rows[index], index + rows.length * (index % COPIES)];
      const its = (array) => [...array.subarray(35 * row, 35 * (row + 1))];
      const byCard = (field, filler) =>
        NAMES.map((name) => discards.find(({ card }) => card === name)?.[field] ?? filler);
      const usefulNames = useful?.map(({ card }) => card) ?? [];
      const ways = [[texts[index]], [hand, table], [Uint8Array.from(hand), table], [names, { melds, seen }]];
      for (const way of [...ways, [hand, { ...table, input: "common" }]]) {
        assert.equal(rules.distance(...way), distance);
        if (useful) assert.deepEqual(rules.useful(...way), usefulNames);
      }
      assert.equal(distances[row], distance ?? UNWINNABLE);
      assert.equal(bare[row], rules.explain(names).distance);
      assert.deepEqual(its(masks), counts(usefulNames, 35));
      assert.equal(best[row], NAMES.indexOf(discards[0]?.card));
      assert.deepEqual(its(tables.distance), byCard("distance", UNWINNABLE));
      assert.deepEqual(its(tables.useful_left), byCard("useful_left", -1));
    }
  });
}

test("a bad batch is refused, with its row", () => {
  const [rules, hand] = [new Rules("riichi"), counts(["c1"], 34)];
  const hands = Uint8Array.from(Array(5000).fill(hand).flat());
  hands[4500 * 34] = 5;
  assert.throws(() => rules.distances(hands, { width: 34 }), { kind: "copies", message: /^row 4500: 5 copies/ });
  assert.throws(() => rules.discardTables(hands, { width: 34 }), { message: /^row 4500: / });
  assert.throws(() => rules.distances(hands), /needs its `width`/);
  assert.throws(() => rules.distances(hand, { width: 35 }), /no whole rows of 35/);
  assert.throws(() => rules.distances([hand], { width: 34 }), /flat array/);
  assert.throws(() => rules.distances(hand, { width: 34, seen: [] }), /`seen` has 0/);
  assert.throws(() => rules.distances(hand, { width: 34, melds: [3] }), /`melds` has 1/);
  assert.throws(() => rules.distances(hand, { width: 34, melds: hand }), /row 0: a meld has 3 or 4 cards, not 1/);
  assert.throws(() => rules.distances(hand, { width: 34, worth: 1 }), /takes no `worth`/);
  assert.equal(rules.distances([], { width: 34 }).length, 0);
});

test("no count is wrapped or rounded", () => {
  const rules = new Rules();
  for (const bad of [257, -255, 1.5, Number.NaN, "1", null, 1n]) {
    const hand = [bad, ...Array(33).fill(0)];
    assert.throws(() => rules.distance(hand), { name: "MhingError" });
    assert.throws(() => rules.distance("1m", { seen: hand }), { name: "MhingError" });
    assert.throws(() => rules.distances(hand, { width: 34 }), { kind: "range" });
  }
});
