// The engine's messages, as the page says them.

import type { Fault } from "mhing";
import type { JSX } from "preact";

/** The characters shown on each side of a fault. */
const CONTEXT = 8;

/** The engine quotes in backticks, and names a switch as the command does. */
export function Message({ text }: { text: string }): JSX.Element {
  const inPageWords = (part: string) =>
    part.replace(/--input (\w+)/g, "“$1” in the list beside the text").replace(/--([a-z]+)/g, "“$1” under Rules");
  const sentence = text.replace(/^[a-z]/, (letter) => letter.toUpperCase()).replace(/\.?$/, ".");
  const parts = [...sentence.split(/`(`|[^`]+)`/).entries()];
  return <>{parts.map(([place, part]) => (place % 2 ? <code key={place}>{part}</code> : inPageWords(part)))}</>;
}

/** The text around the fault, with the fault marked. */
export function Excerpt({ text, fault }: { text: string; fault: Fault }): JSX.Element {
  // The engine counts code points, not UTF-16 units.
  const characters = [...text];
  const [start, end] = [(fault.column ?? 1) - 1, (fault.end_column ?? 1) - 1];
  const from = Math.max(0, start - CONTEXT);
  return (
    <code>
      {from > 0 && "…"}
      {characters.slice(from, start).join("")}
      <mark>{characters.slice(start, end).join("")}</mark>
      {characters.slice(end, end + CONTEXT).join("")}
      {end + CONTEXT < characters.length && "…"}
    </code>
  );
}
