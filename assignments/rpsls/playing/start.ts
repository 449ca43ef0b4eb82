// Finds the way from a program's opening to its first round, and the keys that pick the items.

import { itemName } from "../../../games/rpsls/rules/items.ts";
import { abnormalEnd, type Play } from "../../../lib/judge/referee/play.ts";
import {
  experiment,
  playFrom,
  type Standing,
} from "../../../lib/judge/referee/prompts/experiment.ts";
import type { Launcher } from "../../../lib/judge/referee/referee.ts";
import type { RpslsAdapter } from "../adapter.ts";
import { statesOutcome } from "../reading/claims.ts";
import { guessAliases, guessKeys, type ItemKeys, menuKeys, offersRange } from "../reading/menu.ts";
import { answersToPlay, isQuestion, promptOf } from "../reading/questions.ts";
import { type Aliases, ALL_ITEMS, Lexer, nonEmptyLines } from "../reading/tokens.ts";
import { type KeyTrial, tryFirstPick } from "./key_trial.ts";

export const FIRST_PIN = 1;

const MOST_PINS = 3;
const MOST_SCREENS = 10;

export interface GameStart extends ItemKeys {
  /** A game that has come as far as the first pick. */
  readonly opening: Play;
  readonly lexer: Lexer;
  /** The items whose names were taken from their place in the menu. */
  readonly guessed: readonly number[];
  readonly trial: KeyTrial;
  /** The answer to a question that comes between each pick and its result. */
  readonly confirmation?: string;
}

export interface DeadEnd {
  /** The game that came furthest. */
  readonly stuck: Play;
  /** A key of its menu made it crash, hang or flood, as nearly all did. */
  readonly broken?: Play;
}

function givenAliases({ names = {} }: RpslsAdapter): Aliases {
  const wordsFor = (item: number): string[] => names[itemName(item).toLowerCase()] ?? [];
  return new Map(ALL_ITEMS.flatMap((item) => wordsFor(item).map((word) => [word.trim(), item])));
}

/** The best keys that work on this screen. If none do, it gives the menu's, with their failed trial. */
async function findKeys(
  launcher: Launcher,
  opening: Play,
  adapter: RpslsAdapter,
): Promise<GameStart | undefined> {
  const text = opening.printed();
  const given = givenAliases(adapter);
  const guessed = guessAliases(text, new Lexer(given));
  const lexer = new Lexer(new Map([...given, ...guessed]));
  const wantsOther = isQuestion(opening.screen, lexer) ||
    /your (\w+ )?name/i.test(promptOf(opening.screen));
  const guesses = adapter.keys
    ? [{ keys: adapter.keys, source: "adapter" } as const]
    : guessKeys(text, lexer).filter(({ source }) => source === "menu" || !wantsOther);
  const score = ({ trial }: GameStart): number => 10 * trial.rounds + trial.named;

  let best: GameStart | undefined;
  /** Numbers that each play a round, in a program that names no pick. */
  const numberings: GameStart[] = [];
  for (const guess of guesses) {
    if (best?.trial.isAccepted && (best.source !== guess.source || best.trial.named === 5)) break;
    const { keys, source } = guess;
    const isGuess = source !== "menu" && source !== "adapter";
    const { trial, confirmation } = await tryFirstPick(launcher, opening, { keys, lexer }, isGuess);
    const isNameless = source === "letters" || source === "guess" && trial.named < 4;
    const unsure = isNameless ? ALL_ITEMS : [...guessed.values()];
    const found = { ...guess, opening, lexer, guessed: unsure, trial, confirmation };
    const isUsable = !isGuess || trial.isAccepted && (source !== "guess" || !isNameless);
    const allPlay = trial.rounds === keys.length &&
      !trial.plays.some(({ last }) => abnormalEnd(last));
    if (trial.isAccepted && !isUsable && allPlay) numberings.push(found);
    if (isUsable && (best?.source !== guess.source || score(found) > score(best))) best = found;
    if (trial.plays.some((play) => play.hasHung)) break;
  }
  const offered = numberings.find(({ keys }) => offersRange(opening.screen, keys));
  return best ?? offered ?? (numberings.length === 1 ? numberings[0] : undefined);
}

/** What to try on a screen. An item's key is left out: in a game for two, it is player 1's move. */
function answersAt({ screen }: Play, lexer: Lexer): string[] {
  const prompt = promptOf(screen);
  const isMenu = lexer.items(prompt).length > 0 ||
    /\b(pick|gesture|move|weapon|hand)\b/i.test(prompt);
  const picks = isMenu ? menuKeys(screen, lexer).flat() : [];
  return answersToPlay(screen, lexer).filter((answer) => !picks.includes(answer));
}

/** Whether one key plays its round, and the others crash it. */
function hasOneSurvivor(start: GameStart): boolean {
  const { trial: { plays }, lexer } = start;
  const [play, ...others] = plays.filter(({ last }) => !abnormalEnd(last));
  return plays.length > 1 && play !== undefined && others.length === 0 &&
    lexer.namedIn(linesNotInOpening(play.last.printed, start)).includes(plays.indexOf(play) + 1);
}

function isBroken(start: GameStart): boolean {
  return start.trial.plays.every(({ last }) => abnormalEnd(last)) || hasOneSurvivor(start);
}

/** Whether every key brought words of winning or losing, if among others that are not known. */
function hintsAtOutcomes(start: GameStart): boolean {
  return start.trial.plays.every(({ last }) =>
    !abnormalEnd(last) && statesOutcome(linesNotInOpening(last.printed, start), start.lexer, false)
  );
}

async function search(
  launcher: Launcher,
  adapter: RpslsAdapter,
  pin: number,
): Promise<GameStart | DeadEnd> {
  const first = await playFrom(launcher, { setup: { pin }, inputs: adapter.opening ?? [] });
  const seen = new Set<string>();
  let found: GameStart | undefined;
  /** Screens with a menu whose keys played no round that could be read. */
  const doubtful: GameStart[] = [];
  async function standing(play: Play): Promise<Standing> {
    const wording = new Lexer().shape(play.screen);
    if (!play.isWaiting || seen.has(wording) || seen.size === MOST_SCREENS) return "lost";
    seen.add(wording);
    const start = await findKeys(launcher, play, adapter);
    if (!start) return "open";
    if (!isBroken(start) && (start.trial.isAccepted || adapter.keys && adapter.opening)) {
      found = start;
      return "reached";
    }
    doubtful.push(start);
    // Going on by the one key that works would make its round a part of the opening.
    return start.trial.plays.some(({ hasHung }) => hasHung) || hasOneSurvivor(start)
      ? "lost"
      : "open";
  }
  const answers = (play: Play): string[] => answersAt(play, doubtful[0]?.lexer ?? new Lexer());
  const { likeliest } = await standing(first) === "open" && !adapter.opening
    ? await experiment(launcher, first, { answers, standing })
    : { likeliest: first };
  const broken = doubtful.find(isBroken)?.trial.plays.find(({ last }) => abnormalEnd(last));
  return found ?? doubtful.find(hintsAtOutcomes) ??
    { stuck: doubtful.at(-1)?.opening ?? likeliest, broken };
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
  const old = nonEmptyLines(opening.printed());
  return nonEmptyLines(text).filter((line) => !old.includes(line));
}
