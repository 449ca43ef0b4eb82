// Finds out whether some keys pick the items, by playing games that differ only in the key.

import { abnormalEnd, type Play } from "../../../lib/judge/referee/play.ts";
import { type Checkpoint, openAt } from "../../../lib/judge/referee/prompts/experiment.ts";
import type { Launcher } from "../../../lib/judge/referee/referee.ts";
import { showsComputer, statesOutcome } from "../reading/claims.ts";
import { answersToPlay, isPause, promptSignature } from "../reading/questions.ts";
import { type Lexer, nonEmptyLines } from "../reading/tokens.ts";

/** How to make a pick, and read what comes of it. */
interface Picking {
  readonly keys: readonly string[];
  readonly lexer: Lexer;
  /** The answer to a question that comes between each pick and its result. */
  readonly confirmation?: string;
}

export interface KeyTrial {
  readonly isAccepted: boolean;
  /** How many keys led to a round, or to a crash or hang. */
  readonly rounds: number;
  /** How many replies named the item that the key should pick. */
  readonly named: number;
  /** A game for each key that was tried. */
  readonly plays: readonly Play[];
}

async function tryKey(
  launcher: Launcher,
  from: Checkpoint,
  key: string,
  confirmation?: string,
): Promise<Play> {
  await using play = await openAt(launcher, from);
  await play.type(key);
  if (confirmation !== undefined) await play.type(confirmation);
  // The result may come only after a pause.
  if (isPause(play.last.printed)) await play.type("");
  return play;
}

/**
 * A guess is given up if its first key plays no round. A menu is believed once two keys have played
 * their own items. `openingLength` is how many of the game's inputs came before its first round.
 */
export async function tryKeys(
  launcher: Launcher,
  { setup, inputs }: Checkpoint,
  { keys, lexer, confirmation }: Picking,
  isGuess: boolean,
  openingLength: number = inputs.length,
): Promise<KeyTrial> {
  const from = { setup: { ...setup, isGuess }, inputs };
  const newLines = (play: Play): string[] => {
    const old = new Set(nonEmptyLines(play.printed(0, 1 + openingLength)));
    return nonEmptyLines(play.printed(1 + inputs.length))
      .filter((line) => !old.has(line) || statesOutcome([line], lexer));
  };
  const plays: Play[] = [];
  for (const key of keys) {
    const play = await tryKey(launcher, from, key, confirmation);
    plays.push(play);
    const lines = newLines(play);
    const isRound = statesOutcome(lines, lexer) || lexer.namedIn(lines).length > 0;
    if (isGuess && plays.length === 1 && !isRound && !abnormalEnd(play.last)) {
      return { isAccepted: false, rounds: 0, named: 0, plays };
    }
    const playedOwn = (each: Play, index: number): boolean =>
      statesOutcome(newLines(each), lexer) && lexer.namedIn(newLines(each)).includes(index + 1);
    if (!isGuess && plays.length === 2 && plays.every(playedOwn)) {
      return { isAccepted: true, rounds: 5, named: 5, plays };
    }
  }

  const isNewPrompt = ({ steps, last }: Play): boolean =>
    steps.slice(0, 1 + inputs.length).every(({ printed }) =>
      promptSignature(printed, lexer) !== promptSignature(last.printed, lexer)
    );
  const replies = plays.map(newLines);
  const normalReplies = replies.filter((_, index) => !abnormalEnd(plays[index].last));
  const own = replies.map((lines) =>
    lexer.namedIn(lines.filter((line) => !normalReplies.every((other) => other.includes(line))))
  );
  // The computer's pick is no sign of a round if a new prompt follows: it may be shown early.
  const outcomes = replies.map((lines, index) =>
    statesOutcome(lines, lexer) || showsComputer(lines, lexer) && !isNewPrompt(plays[index])
  );
  const howMany = (holds: (items: number[], item: number) => unknown): number =>
    own.filter((items, index) => !abnormalEnd(plays[index].last) && holds(items, index + 1)).length;
  const rounds = howMany((items, item) => items.length > 0 || outcomes[item - 1]);
  const enough = Math.max(2, normalReplies.length - 1);
  // A prompt for the player's name also echoes "rock", but in one wording and with no other item.
  const isNoEcho = new Set(normalReplies.map((lines) => lexer.shape(lines.join("\n")))).size >= 3 ||
    howMany((items, item) => items.some((other) => other !== item)) >= 3 ||
    outcomes.filter(Boolean).length >= enough;
  const isAccepted = rounds >= enough && (!isGuess || isNoEcho);
  const named = howMany((items, item) => items.includes(item));
  return { isAccepted, rounds: rounds + plays.length - normalReplies.length, named, plays };
}

/**
 * The same, from the opening. Five items against one pick can't all go the same way. So if all get
 * one new question, the round is still to come, and the answer is the one that makes them differ.
 */
export async function tryFirstPick(
  launcher: Launcher,
  opening: Play,
  { keys, lexer }: Picking,
  isGuess: boolean,
): Promise<{ trial: KeyTrial; confirmation?: string }> {
  const areAlike = ({ plays }: KeyTrial): boolean =>
    new Set(plays.map(({ last }) => lexer.shape(last.printed))).size === 1;
  const onlyAsks = ({ isWaiting, screen }: Play, index: number): boolean =>
    isWaiting && promptSignature(screen, lexer) !== promptSignature(opening.screen, lexer) &&
    lexer.items(screen).every((item) => item === index + 1);
  const trial = await tryKeys(launcher, opening, { keys, lexer }, isGuess);
  const { plays } = trial;
  if (plays.length < keys.length || !areAlike(trial) || !plays.every(onlyAsks)) return { trial };
  for (const confirmation of answersToPlay(plays[0].screen, lexer).slice(0, 2)) {
    const confirmed = await tryKeys(launcher, opening, { keys, lexer, confirmation }, isGuess);
    const isRound = !areAlike(confirmed) ||
      confirmed.plays.every(({ last }) => statesOutcome(nonEmptyLines(last.printed), lexer));
    if (confirmed.isAccepted && isRound) return { trial: confirmed, confirmation };
  }
  return { trial };
}
