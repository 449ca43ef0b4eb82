// What to type at a question. Words only put the answers in order: any of them may be wrong.

import { keysToTry } from "./offers.ts";
import type { Question } from "./question.ts";

export interface Purpose {
  /** `again` accepts another game, `retry` plays on after a mistake, and `quit` confirms leaving. */
  readonly intent: "play" | "again" | "retry" | "leave" | "quit";
  readonly name: string;
  /** How many top scores to ask for, where they are offered. */
  readonly scores?: number;
}

export const ABOUT_QUITTING =
  /quit|(?<!the |an )\bexits?\b(?! tile)|leave|\bstop|give up|abort|resign|выход|\b(ende?|finish|done|salir|terminar|sortir|beenden|sair|esci|uscire|avsluta|koniec)\b/i;
export const ABOUT_SCORES =
  /\btop\b|scores|high.?score|leader|score.?board|ranking|hall of fame|\bbest\b(?! of)|\bstat(s|istic)|summary|results/i;
export const PLAYING =
  /play|start|begin|new|bomb|continue|move|drop|place|resume|jugar|jouer|spielen|jogar/i;
export const AGAIN = /again|another (game|round|match)|new game|restart|replay/i;
const GUESSES = ["", "1", "y", "0", "n", "yes", "no", "Y", "N", "2", "q"];

function agrees({ text }: Question, { intent, scores }: Purpose): boolean {
  const asking = text.split("\n").findLast((line) => /\p{L}{4}/u.test(line)) ?? text;
  if (/\b(save|record|log)\b/i.test(asking) && !/\b(see|view|show|display)\b/i.test(asking)) {
    return true;
  }
  if (ABOUT_SCORES.test(asking)) return scores !== undefined;
  if (ABOUT_QUITTING.test(asking) && !PLAYING.test(asking.split(ABOUT_QUITTING)[0])) {
    return isLeaving(intent);
  }
  if (/sure|confirm|really/i.test(asking)) return true;
  if (AGAIN.test(asking)) return intent === "again" || intent === "retry" && /\btry/i.test(asking);
  // In words that are not known, a question after the key to quit asks whether that is meant.
  return !isLeaving(intent) || (intent === "quit" && !PLAYING.test(asking));
}

function isLeaving(intent: Purpose["intent"]): boolean {
  return intent === "leave" || intent === "quit";
}

function menuAnswers({ offers }: Question, { intent, scores }: Purpose): string[] {
  const rank = (label: string): number => {
    if (/reset|clear|delete|erase/i.test(label)) return 5;
    if (ABOUT_SCORES.test(label)) return scores === undefined ? 3 : -1;
    if (ABOUT_QUITTING.test(label)) return isLeaving(intent) ? 0 : 4;
    if (AGAIN.test(label) || PLAYING.test(label)) return isLeaving(intent) ? 4 : 0;
    return 2;
  };
  // In a menu whose words are not known, the way out is likely last.
  const ordered = isLeaving(intent) ? offers.toReversed() : [...offers];
  return ordered.sort((a, b) => rank(a.label) - rank(b.label)).map(({ key }) => key);
}

function likelyAnswers(question: Question, purpose: Purpose): string[] {
  const { kind, offers } = question;
  const keys = offers.map(({ key }) => key);
  if (kind === "yes-no") return agrees(question, purpose) ? keys : keys.toReversed();
  if (kind === "menu") return menuAnswers(question, purpose);
  if (kind === "pause") return ["", ...keys];
  if (kind === "name") return [purpose.name];
  if (kind === "unknown" && purpose.scores !== undefined) return [String(purpose.scores)];
  if (kind !== "amount") return [];
  const decline = keys.includes("") ? ["", "0"] : ["0", "1"];
  return purpose.scores === undefined ? decline : [String(purpose.scores), ...decline];
}

/** The answers to try in turn: what the words suggest, the usual ones, and the screen's tokens. */
export function answersTo(question: Question, purpose: Purpose): string[] {
  const likely = likelyAnswers(question, purpose);
  const tokens = keysToTry(isLeaving(purpose.intent) ? ABOUT_QUITTING : PLAYING, question.screen);
  return [...new Set([...likely, ...GUESSES, ...tokens])];
}
