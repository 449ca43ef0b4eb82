// What to type at a question that is not the bomb's position.

import { QUITTING, SCORES } from "../reading/offers.ts";
import type { Question } from "../reading/question.ts";

export interface Purpose {
  /** `retry` is to play on after a mistake, and `quit` to leave once that has been asked for. */
  readonly aim: "play" | "retry" | "leave" | "quit";
  readonly name: string;
  /** How many top scores to ask for, where they are offered. */
  readonly scores?: number;
}

const PLAYING = /play|start|begin|new|bomb|continue|move|drop|place|resume/i;
const AGAIN = /again|another (game|round)|new game|restart|replay/i;
const GUESSES = ["", "1", "y", "0", "n"];

function agrees({ text }: Question, { aim, scores }: Purpose): boolean {
  const asking = text.split("\n").findLast((line) => /\p{L}{4}/u.test(line)) ?? text;
  if (/\b(save|record|log)\b/i.test(asking) && !/\b(see|view|show|display)\b/i.test(asking)) {
    return true;
  }
  if (SCORES.test(asking)) return scores !== undefined;
  if (QUITTING.test(asking) && !PLAYING.test(asking.split(QUITTING)[0])) return isLeaving(aim);
  if (/sure|confirm|really/i.test(asking)) return true;
  if (AGAIN.test(asking)) return aim === "retry" && /\btry/i.test(asking);
  // In words that are not known, a question after the key to quit asks whether that is meant.
  return !isLeaving(aim) || (aim === "quit" && !PLAYING.test(asking));
}

function isLeaving(aim: Purpose["aim"]): boolean {
  return aim === "leave" || aim === "quit";
}

function fromMenu({ offers }: Question, { aim, scores }: Purpose): string[] {
  const rank = (label: string): number => {
    if (/reset|clear|delete|erase/i.test(label)) return 5;
    if (SCORES.test(label)) return scores === undefined ? 3 : -1;
    if (QUITTING.test(label)) return isLeaving(aim) ? 0 : 4;
    if (AGAIN.test(label) || PLAYING.test(label)) return isLeaving(aim) ? 4 : 0;
    return 2;
  };
  // In a menu whose words are not known, the way out is likely last.
  const ordered = isLeaving(aim) ? offers.toReversed() : [...offers];
  return ordered.sort((a, b) => rank(a.label) - rank(b.label)).map(({ key }) => key);
}

function likely(question: Question, purpose: Purpose): string[] {
  const { kind, text, offers } = question;
  const keys = offers.map(({ key }) => key);
  if (kind === "yes-no") return agrees(question, purpose) ? keys : keys.toReversed();
  if (kind === "menu") return fromMenu(question, purpose);
  if (kind === "pause") return ["", ...keys];
  if (kind === "name") return [purpose.name];
  if (kind === "unknown" && purpose.scores !== undefined) return [String(purpose.scores)];
  if (kind !== "amount") return [];
  if (!SCORES.test(text) && /bomb|row|col|size|width|height/i.test(text)) return ["10"];
  const decline = keys.includes("") ? ["", "0"] : ["0", "1"];
  return purpose.scores === undefined ? decline : [String(purpose.scores), ...decline];
}

/** The answers to try in turn, if the same question comes back. */
export function answersTo(question: Question, purpose: Purpose): string[] {
  return [...new Set([...likely(question, purpose), ...GUESSES])];
}
