// Finds the way from a program's opening to its first round, and the keys that pick the items.

import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import { ITEMS } from "../../../games/rpsls/rules/items.ts";
import type { RpslsAdapter } from "../adapter.ts";
import { guessAliases, guessKeys, type ItemKeys, menuKeys } from "../reading/menu.ts";
import { answersToContinue, isQuestion, promptOf } from "../reading/questions.ts";
import { type Aliases, Lexer, nonEmptyLines } from "../reading/tokens.ts";
import { foldText } from "../reading/vocabulary.ts";
import { hasHung, playFrom, printedBy, screenOf } from "./checkpoint.ts";
import { type KeyTrial, tryKeys } from "./key_trial.ts";

export const FIRST_PIN = 1;

const MOST_PINS = 3;
const MOST_SCREENS = 10;
const MOST_ANSWERS = 6;

export interface GameStart extends ItemKeys {
  /** A game that has come as far as the first pick. */
  readonly opening: Play;
  readonly lexer: Lexer;
  /** The items whose names were taken from their place in the menu. */
  readonly guessed: readonly number[];
  readonly trial: KeyTrial;
}

export interface DeadEnd {
  /** The game that came furthest. */
  readonly stuck: Play;
  /** Every key of its menu made it crash, hang or flood. */
  readonly broken?: Play;
}

function givenAliases({ names = {} }: RpslsAdapter): Aliases {
  return new Map(
    ITEMS.flatMap((name, index) =>
      (names[name.toLowerCase()] ?? []).map((word) => [word.trim(), index + 1] as const)
    ),
  );
}

/** The best keys that work on this screen. If none do, it gives the menu's, with their failed trial. */
async function findKeys(
  launcher: Launcher,
  opening: Play,
  adapter: RpslsAdapter,
): Promise<GameStart | undefined> {
  const text = printedBy(opening);
  const given = givenAliases(adapter);
  const guessed = guessAliases(text, new Lexer(given));
  const lexer = new Lexer(new Map([...given, ...guessed]));
  const screen = screenOf(opening);
  const wantsOther = isQuestion(screen, lexer) ||
    /your (\w+ )?name/.test(foldText(promptOf(screen)));
  const guesses = adapter.keys
    ? [{ keys: adapter.keys, source: "adapter" } as const]
    : guessKeys(text, lexer).filter(({ source }) => source === "menu" || !wantsOther);
  const from = { pin: opening.setup.pin, inputs: opening.inputs };
  const score = ({ trial }: GameStart): number => 10 * trial.rounds + trial.named;

  let best: GameStart | undefined;
  for (const guess of guesses) {
    if (best?.trial.isAccepted && (best.source !== guess.source || best.trial.named === 5)) break;
    const isGuess = guess.source === "names" || guess.source === "guess";
    const trial = await tryKeys(launcher, from, guess.keys, lexer, isGuess);
    const found = { ...guess, opening, lexer, guessed: [...guessed.values()], trial };
    const isUsable = !isGuess || trial.isAccepted && (guess.source === "names" || trial.named >= 4);
    if (isUsable && (best?.source !== guess.source || score(found) > score(best))) best = found;
    if (trial.plays.some(hasHung)) break;
  }
  return best;
}

/** What to try on a screen. An item's key is left out: in a game for two, it is player 1's move. */
function answersAt(screen: string, lexer: Lexer): string[] {
  const prompt = promptOf(screen);
  const isMenu = lexer.items(prompt).length > 0 ||
    /\b(pick|gesture|move|weapon|hand)\b/i.test(prompt);
  const picks = isMenu ? menuKeys(screen, lexer).flat() : [];
  return answersToContinue(screen, lexer).filter((answer) => !picks.includes(answer));
}

async function search(
  launcher: Launcher,
  adapter: RpslsAdapter,
  pin: number,
): Promise<GameStart | DeadEnd> {
  const seen = new Set<string>();
  const queue = [{ inputs: adapter.opening ?? [], cost: 0 }];
  let deadEnd: DeadEnd | undefined;
  for (let next; seen.size < MOST_SCREENS && (next = queue.shift());) {
    const { inputs, cost } = next;
    const play = await playFrom(launcher, { pin, inputs });
    deadEnd ??= { stuck: play };
    if (cost < 1 && abnormalEnd(play.last) && !deadEnd.broken) deadEnd = { stuck: play };
    if (hasHung(play)) break;
    const screen = screenOf(play);
    const signature = new Lexer().shape(screen);
    if (!play.isWaiting || seen.has(signature)) continue;
    seen.add(signature);

    const found = await findKeys(launcher, play, adapter);
    const plays = found?.trial.plays ?? [];
    const isBroken = plays.length > 0 && plays.every(({ last }) => abnormalEnd(last));
    if (found && !isBroken && (found.trial.isAccepted || adapter.keys && adapter.opening)) {
      return found;
    }
    if (found && !deadEnd.broken) {
      deadEnd = { stuck: play, broken: isBroken ? plays[0] : undefined };
    }
    if (adapter.opening || plays.some(hasHung)) break;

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

export async function findGameStart(
  launcher: Launcher,
  adapter: RpslsAdapter,
): Promise<GameStart | DeadEnd> {
  const first = await search(launcher, adapter, FIRST_PIN);
  if (!("stuck" in first) || !first.broken) return first;
  // The crash may come from the computer's first pick, which another pin changes.
  for (let pin = FIRST_PIN + 1; pin < FIRST_PIN + MOST_PINS; pin++) {
    const next = await search(launcher, adapter, pin);
    if (!("stuck" in next)) return next;
  }
  return first;
}

/** The lines of a text that the program did not already print before the first pick. */
export function linesNotInOpening(text: string, { opening }: GameStart): string[] {
  const old = nonEmptyLines(printedBy(opening));
  return nonEmptyLines(text).filter((line) => !old.includes(line));
}
