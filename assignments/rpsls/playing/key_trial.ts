// Finds out whether some keys pick the items, by playing games that differ only in the key.

import { abnormalEnd, type Play } from "../../../lib/referee/play.ts";
import { type Checkpoint, openAt } from "../../../lib/referee/prompts/experiment.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import { showsComputer, statesOutcome } from "../reading/claims.ts";
import { isPause, promptSignature } from "../reading/questions.ts";
import { type Lexer, nonEmptyLines } from "../reading/tokens.ts";

export interface KeyTrial {
  readonly isAccepted: boolean;
  /** How many keys led to a round, or to a crash or hang. */
  readonly rounds: number;
  /** How many replies named the item that the key should pick. */
  readonly named: number;
  /** A game for each key that was tried. */
  readonly plays: readonly Play[];
}

async function tryKey(launcher: Launcher, from: Checkpoint, key: string): Promise<Play> {
  await using play = await openAt(launcher, from);
  await play.type(key);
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
  keys: readonly string[],
  lexer: Lexer,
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
    const play = await tryKey(launcher, from, key);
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
