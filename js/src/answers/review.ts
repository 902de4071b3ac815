import type { Card, Discard } from "./advice.js";

/** One discard of a recorded game, with all that its player could see. */
export interface Decision {
  round: number;
  round_name: string;
  player: number;
  turn: number;
  hand: Card[];
  melds: Card[][];
  seen: Card[];
  /** As text that every question takes. */
  position: string;
  drawn: Card | null;
  discard: Card;
  red: boolean;
  declares_riichi: boolean;
  in_riichi: boolean;
  against_riichi: boolean;
  verdict: string;
  distance_lost: number;
  useful_lost: number;
  played: Discard;
  best: Discard;
  better: Discard;
}

export interface Verdict {
  name: string;
  label: string;
  /** Whether these discards are counted apart from the mistakes. */
  apart: boolean;
  count: number;
}

export interface Summary {
  discards: number;
  verdicts: Verdict[];
  distance_mistakes: number;
  useful_mistakes: number;
  useful_lost: number;
}

export interface Player {
  name: string;
  /** Whether the log shows this player's cards. */
  visible: boolean;
  summary: Summary | null;
}

export interface Win {
  player: number;
  from: number | null;
  position: string | null;
  value: number | null;
  fu: number | null;
  points: number | null;
  logged_points: number | null;
  agrees: boolean | null;
}

export interface Round {
  name: string;
  dealer: number;
  ending: string;
  decisions: Decision[];
  wins: Win[];
}

export interface Review {
  format: string;
  /** What a review does not judge. */
  caveat: string;
  players: Player[];
  rounds: Round[];
}
