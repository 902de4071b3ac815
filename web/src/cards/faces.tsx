// The 35 card faces and the red fives, drawn once as symbols on a 60 by 80 grid.

import type { Card } from "mhing";
import type { JSX } from "preact";
import { plain } from "./words";

const INK = "#1f2a37";
const RED = "#b3261e";
const GREEN = "#17634a";
const BLUE = "#1d4f9c";

// Brush strokes on a 40 by 40 grid.
const NUMERALS = [
  "M4 22H36",
  "M9 13H31M4 30H36",
  "M7 9H33M10 21H30M4 33H36",
  "M5 9V34M5 9H35V34M5 31H35M16 9Q16 20 10 24M24 9V20Q24 23 27 23H31",
  "M7 7H33M18 7L14 33M8 19H28V33M3 33H37",
  "M19 4L21 10M4 14H36M15 21Q12 29 6 35M25 21Q31 28 34 35",
  "M4 20L36 15M17 5V29Q17 34 22 34H31Q35 34 35 27",
  "M15 9Q14 25 4 34M24 7Q26 25 36 34",
  "M5 14H26V30Q26 34 30 34H33Q36 34 36 27M17 4Q17 26 5 35",
];
const TEN_THOUSAND = "M4 7H36M17 7Q17 26 5 36M16 18H31Q31 31 28 34Q26 36 21 34";
const HONOURS = [
  ["E", INK, "M5 8H35M20 2V38M9 14V26H31V14H9M9 20H31M19 26Q13 33 4 36M21 26Q27 33 36 36"],
  ["S", INK, "M5 8H35M20 2V15M7 38V15H33V35Q33 38 29 37M15 19L17 23M25 19L23 23M13 25H27M13 31H27M20 25V37"],
  ["W", INK, "M4 6H36M7 36V15H33V36M7 33H33M16 6V16Q16 24 11 27M24 6V23Q24 26 27 26H30"],
  ["N", INK, "M15 4V36M4 15H15M4 30L15 25M24 4V31Q24 35 28 35H33Q36 35 36 29M35 12L24 19"],
  ["Wh", BLUE, "M7 2H33V38H7ZM13 8H27V32H13Z"],
  ["G", GREEN, "M11 4L8 14H36M20 2Q18 24 4 35M27 4L31 9M16 21H30Q26 32 13 37M17 23Q24 34 36 37"],
  ["R", RED, "M6 11V26M6 11H34V26M6 24H34M20 2V38"],
] as const;

// For each rank, the pips in each row, and their size.
const DOT_ROWS = [[1], [1, 1], [1, 1, 1], [2, 2], [2, 1, 2], [2, 2, 2], [3, 2, 2], [2, 2, 2, 2], [3, 3, 3]];
const DOT_RADII = [19, 11, 8.5, 9.5, 8, 7.5, 6.8, 6.2, 6.8];
const STICK_ROWS = [[1], [1, 1], [1, 2], [2, 2], [2, 1, 2], [3, 3], [1, 3, 3], [4, 4], [3, 3, 3]];

/** The middle of each pip. */
function places(rows: number[], spread: (count: number) => number): { x: number; y: number; row: number }[] {
  return rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, column) => ({
      x: 30 + (column - (count - 1) / 2) * spread(count),
      y: 21 + ((row + 0.5) * 54) / rows.length,
      row,
    })),
  );
}

function strokes(path: string, colour: string, transform: string, width: number): JSX.Element {
  return <path class="strokes" d={path} stroke={colour} stroke-width={width} transform={transform} />;
}

function dots(rank: number): JSX.Element[] {
  const radius = DOT_RADII[rank - 1] ?? 0;
  return places(DOT_ROWS[rank - 1] ?? [], (count) => (count === 3 ? 16 : rank === 5 ? 28 : 22)).map(({ x, y, row }) => {
    const colour = (rank % 2 === 1 && row === 1) || rank === 1 ? RED : BLUE;
    return (
      <g key={`${x} ${y}`} transform={`translate(${rank === 3 ? x + 14 * (row - 1) : x} ${y})`}>
        <circle r={radius * 0.85} fill="none" stroke={rank === 1 ? BLUE : colour} stroke-width={radius * 0.3} />
        <circle r={radius * 0.42} fill={colour} />
      </g>
    );
  });
}

function sticks(rank: number): JSX.Element[] {
  const rows = STICK_ROWS[rank - 1] ?? [];
  const half = 27 / rows.length - (rows.length < 3 ? 3.6 : 2.8);
  const cap = rank === 1 ? 5 : 2.4;
  return places(rows, (count) => [0, 24, 15, 12][count - 1] ?? 0).map(({ x, y, row }) => (
    <g key={`${x} ${y}`} stroke={(rank === 5 && row === 1) || (rank === 7 && row === 0) ? RED : GREEN}>
      <path d={`M${x} ${y - half}v${2 * half}`} stroke-width={2 * cap} />
      <path
        class="strokes"
        d={[-half, 0, half].map((dy) => `M${x - cap - 0.6} ${y + dy}h${2 * cap + 1.2}`).join("")}
        stroke-width="2.2"
      />
      {rank === 1 && <path d="M35 46Q40 30 53 29Q50 44 35 46M25 60Q21 46 7 45Q10 59 25 60" fill={GREEN} />}
    </g>
  ));
}

/** The corner index, its colour and the picture. */
function face(card: Card): [string, string, JSX.Element | JSX.Element[]] {
  const rank = Number(card[0]);
  const honour = HONOURS[rank - 1];
  if (card[1] === "p") return [`${rank}`, BLUE, dots(rank)];
  if (card[1] === "s") return [`${rank}`, GREEN, sticks(rank)];
  if (card[1] === "m") {
    const numeral = strokes(NUMERALS[rank - 1] ?? "", INK, "translate(17 16) scale(.72)", 4.6);
    return [`${rank}`, RED, [numeral, strokes(TEN_THOUSAND, RED, "translate(15 45) scale(.76)", 4.6)]];
  }
  if (honour) return [honour[0], honour[1], strokes(honour[2], honour[1], "translate(8 25) scale(1.1)", 3.4)];
  const star = "M30 24l6.2 15.5 16.6 1.1L40 51.2l4.1 16.2L30 58.5l-14.1 8.9L20 51.2 7.2 40.6l16.6-1.1z";
  return ["J", "#6d3fb3", <path key="star" d={star} fill="#6d3fb3" />];
}

export function Faces({ cards }: { cards: Card[] }): JSX.Element {
  return (
    <svg class="faces" aria-hidden="true">
      {[...cards, "0m", "0p", "0s"].map((card) => {
        const [index, colour, picture] = face(plain(card));
        return (
          <symbol key={card} id={`face-${card}`} viewBox="0 0 60 80">
            {card !== plain(card) && <circle cx="49" cy="11" r="6" fill={RED} />}
            {picture}
            <text x="5" y="18" font-size="18" font-weight="700" fill={colour}>
              {index}
            </text>
          </symbol>
        );
      })}
    </svg>
  );
}
