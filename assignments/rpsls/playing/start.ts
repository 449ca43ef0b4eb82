// Finds the way from a program's opening to its first round, and the keys that pick the items.

import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import { ITEMS } from "../../../games/rpsls/rules/items.ts";
import { guessAliases, guessKeys, type Keys, menuKeys } from "../reading/menu.ts";
import { isQuestion, onwardAnswers, promptOf } from "../reading/questions.ts";
import { type Aliases, Lexer } from "../reading/tokens.ts";
import { fold } from "../reading/vocabulary.ts";
import type { Adapter } from "../adapter.ts";
import { explore, printedBy, screenOf, type Trial, tryKeys } from "./key_trial.ts";

export const FIRST_PIN = 1;

const MOST_PINS = 3;
const MOST_SCREENS = 10;
const MOST_ANSWERS = 6;

export interface Entrance extends Keys {
  /** A game that has come as far as the first pick. */
  readonly opening: Play;
  readonly lexer: Lexer;
  /** The items whose names were taken from their place in the menu. */
  readonly guessed: readonly number[];
  readonly trial: Trial;
}

export interface DeadEnd {
  /** The game that came furthest. */
  readonly stuck: Play;
  /** Every key of its menu made it crash, hang or flood. */
  readonly broken?: Play;
}

function givenAliases({ names = {} }: Adapter): Aliases {
  return new Map(
    ITEMS.flatMap((name, index) =>
      (names[name.toLowerCase()] ?? []).map((word) => [word.trim(), index + 1] as const)
    ),
  );
}

/** The best of the keys that work here, or else the trial of the menu's own. */
async function findKeys(
  table: Launcher,
  opening: Play,
  adapter: Adapter,
): Promise<Entrance | undefined> {
  const text = printedBy(opening, 0);
  const given = givenAliases(adapter);
  const guessed = guessAliases(text, new Lexer(given));
  const lexer = new Lexer(new Map([...given, ...guessed]));
  const screen = screenOf(opening);
  const wantsOther = isQuestion(screen, lexer) || /your (\w+ )?name/.test(fold(promptOf(screen)));
  const guesses = adapter.keys
    ? [{ keys: adapter.keys, source: "adapter" } as const]
    : guessKeys(text, lexer).filter(({ source }) => source === "menu" || !wantsOther);
  const from = { pin: opening.setup.pin, inputs: opening.inputs };
  const score = ({ trial }: Entrance): number => 10 * trial.rounds + trial.named;
  let hasHung = false;
  let best: Entrance | undefined;
  for (const guess of guesses) {
    if (
      hasHung || best?.trial.isAccepted && (best.source !== guess.source || best.trial.named === 5)
    ) {
      break;
    }
    const isDoubtful = guess.source === "names" || guess.source === "guess";
    const trial = await tryKeys(table, from, guess.keys, lexer, isDoubtful);
    const found = { ...guess, opening, lexer, guessed: [...guessed.values()], trial };
    hasHung = trial.plays.some(({ last }) => last.stop.kind === "timeout");
    if (guess.source === "guess" && trial.named < 4) continue;
    if (isDoubtful && !trial.isAccepted) continue;
    if (!best || best.source !== guess.source || score(found) > score(best)) best = found;
  }
  return best;
}

/** Going on with a pick would seat us as the second of two people, so a menu's keys are left out. */
function answersAt(screen: string, lexer: Lexer): string[] {
  const prompt = promptOf(screen);
  const isMenu = lexer.items(prompt).length > 0 ||
    /\b(pick|gesture|move|weapon|hand)\b/i.test(prompt);
  const picks = isMenu ? menuKeys(screen, lexer).flat() : [];
  return onwardAnswers(screen, lexer).filter((answer) => !picks.includes(answer));
}

async function search(table: Launcher, adapter: Adapter, pin: number): Promise<Entrance | DeadEnd> {
  const start = { pin, inputs: [] };
  const seen = new Set<string>();
  const queue = [{ inputs: adapter.opening ?? [], cost: 0 }];
  let deadEnd: DeadEnd | undefined;
  for (let next; seen.size < MOST_SCREENS && (next = queue.shift());) {
    const { inputs, cost } = next;
    const play = await explore(table, start, ...inputs);
    deadEnd ??= { stuck: play };
    if (cost < 1 && abnormalEnd(play.last) && !deadEnd.broken) deadEnd = { stuck: play };
    if (play.last.stop.kind === "timeout") break;
    const screen = screenOf(play);
    const signature = new Lexer().shape(screen);
    if (!play.isWaiting || seen.has(signature)) continue;
    seen.add(signature);

    const found = await findKeys(table, play, adapter);
    const plays = found?.trial.plays ?? [];
    const isBroken = plays.length > 0 && plays.every(({ last }) => abnormalEnd(last));
    if (found && !isBroken && (found.trial.isAccepted || adapter.keys && adapter.opening)) {
      return found;
    }
    if (found && !deadEnd.broken) {
      deadEnd = { stuck: play, broken: isBroken ? plays[0] : undefined };
    }
    if (adapter.opening || plays.some(({ last }) => last.stop.kind === "timeout")) break;

    const answers = inputs.length < MOST_ANSWERS
      ? answersAt(screen, found?.lexer ?? new Lexer())
      : [];
    // The likeliest answers come first, and of equally likely ways the shorter.
    queue.push(
      ...answers.map((answer, rank) => ({ inputs: [...inputs, answer], cost: cost + rank + 0.1 })),
    );
    queue.sort((a, b) => a.cost - b.cost);
  }
  return deadEnd!;
}

export async function findEntrance(table: Launcher, adapter: Adapter): Promise<Entrance | DeadEnd> {
  const first = await search(table, adapter, FIRST_PIN);
  if (!("stuck" in first) || !first.broken) return first;
  // It may be the computer's pick that goes wrong, and another pin brings another.
  for (let pin = FIRST_PIN + 1; pin < FIRST_PIN + MOST_PINS; pin++) {
    const next = await search(table, adapter, pin);
    if (!("stuck" in next)) return next;
  }
  return first;
}
