// Finds out how a game can be ended.

import type { Play } from "../../../lib/judge/referee/play.ts";
import { ABOUT_QUITTING } from "../../../lib/judge/referee/prompts/answers.ts";
import { playFrom } from "../../../lib/judge/referee/prompts/experiment.ts";
import {
  CONTROL_KEY,
  keysFor,
  keysLabelled,
  keysToTry,
  menuReadings,
  shortTokens,
} from "../../../lib/judge/referee/prompts/offers.ts";
import { readQuestion } from "../../../lib/judge/referee/prompts/question.ts";
import { CTRL_C, type Input } from "../../../lib/report/result.ts";
import { statesOutcome } from "../reading/claims.ts";
import { hasCounts } from "../reading/closing.ts";
import { promptOf, promptSignature } from "../reading/questions.ts";
import { type PlayContext, type QuitMethod, RpslsPlay } from "./rpsls_play.ts";
import { linesNotInOpening } from "./start.ts";

/** The last stands for "any other key". */
const USUAL_KEYS = ["0", "q", "quit", "exit", "6", "-1", "x", "77"];
const MOST_TOKENS = 12;

export interface QuitTrial {
  readonly method: QuitMethod;
  readonly game: RpslsPlay;
  readonly hasWorked: boolean;
  /** It plainly did not quit: the program crashed, took it for a pick, or asked for one again. */
  readonly hasFailed: boolean;
}

export interface QuitTrials {
  /** A way that the program offers, and that failed. */
  readonly broken?: QuitTrial;
  readonly working?: QuitTrial;
  /** A second way, at the question after a round. */
  readonly other?: QuitTrial;
  /** The working method again, before any round, if it is typed in place of a pick. */
  readonly atOnce?: QuitTrial;
  /** Or else the game that it gives at a question before the first round. */
  readonly atOpening?: Play;
  /** A game of one round, to show what the program then does. */
  readonly sample: RpslsPlay;
}

async function attempt(
  context: PlayContext,
  method: QuitMethod,
  picks: readonly number[],
  isGuess: boolean = false,
): Promise<QuitTrial> {
  const { start, prompts } = context;
  await using game = await RpslsPlay.open(context, { isGuess });
  for (const pick of picks) await game.pick(pick);
  await game.quit(method);
  const { play, quitBy, closingStep, hasFailedToQuit, hasEndedWell } = game;
  const reply = play.printed(closingStep, closingStep + 1);
  const [prompt, afterRound] = [reply, game.rounds.at(-1)?.reply ?? ""]
    .map((text) => promptSignature(text, start.lexer));
  // What follows a round has followed the key, so it was a later answer that ended the game.
  const wasPick = method.isAtPick && prompt === afterRound && play.steps.length > closingStep + 1 &&
    statesOutcome(linesNotInOpening(reply, start), start.lexer);
  // A letter jams scanf, and the rounds then run out by themselves.
  const hasJammed = isGuess && reply.includes(promptOf(start.opening.screen));
  return {
    method,
    game,
    hasWorked: quitBy !== undefined && hasEndedWell && !wasPick && !hasJammed,
    hasFailed: hasFailedToQuit || method.isAtPick && (wasPick || prompts.isAtPick(play)),
  };
}

/** Leaves by the question that ended a game after a round, if it comes before the first one too. */
async function quitAtOpening(
  { launcher, start: { opening } }: PlayContext,
  { game: { play, closingStep } }: QuitTrial,
): Promise<Play | undefined> {
  const question = readQuestion(play.steps[closingStep - 1].printed);
  const at = opening.steps.slice(0, -1)
    .findIndex(({ printed }) => readQuestion(printed).key === question.key);
  if (at < 0) return undefined;
  const from = { setup: { pin: opening.setup.pin }, inputs: opening.inputs.slice(0, at) };
  return await playFrom(launcher, from, ...play.inputs.slice(closingStep - 1));
}

function controlKeys(text: string): Input[] {
  const keys = [...text.matchAll(CONTROL_KEY)].map(([, key]) => key.toLowerCase());
  return [
    ...keys.includes("c") ? [CTRL_C] : [],
    ...keys.includes("d") || /\beof\b/i.test(text) ? [null] : [],
    .../\b(blank|empty|nothing)\b.* to (quit|exit|stop|end)/i.test(text) ? [""] : [],
  ];
}

/** A word or a letter that only stands near "quit" may be prose, as in "type in quit". */
function isPlainlyOffered(key: string, screen: string): boolean {
  const marked = [
    ...keysFor(ABOUT_QUITTING, screen),
    ...menuReadings(screen)[2].map(({ key }) => key),
  ];
  return /^-?\d+$/.test(key) || ABOUT_QUITTING.test(key) ||
    key.length === 1 && marked.some((other) => other.toLowerCase() === key.toLowerCase());
}

/**
 * Tries the keys that are offered and the question after a round, then the screen's other tokens
 * and the usual keys, and last the question after a match. `pick` does not crash it.
 */
export async function findWaysToQuit(context: PlayContext, pick: number): Promise<QuitTrials> {
  const { adapter, start: { opening, lexer, keys } } = context;
  await using sample = await RpslsPlay.open(context);
  await sample.pick(pick);
  const question = sample.play.isWaiting && !sample.isAtPick && readQuestion(sample.play.screen);
  const picks = await sample.advanceToPick() ? [pick] : [];

  const taken = new Set<Input>(keys);
  const tried: QuitTrial[] = [];
  async function tryEach(candidates: Input[], isGuess = true): Promise<QuitTrial | undefined> {
    for (const key of candidates) {
      if (taken.has(key) || key && lexer.itemOf(key)) continue;
      // A game of one round ends after any key.
      if (isGuess && picks.length === 0 || tried.some(({ game }) => game.play.hasHung)) break;
      taken.add(key);
      const trial = await attempt(context, { isAtPick: true, lines: [key] }, picks, isGuess);
      tried.push(trial);
      // After any wrong key, the question may come and end the game.
      const wasAsked = question && trial.game.play.inputs.length > trial.game.closingStep;
      if (trial.hasWorked && !(isGuess && wasAsked)) return trial;
    }
    return undefined;
  }

  const text = opening.printed();
  const tokens = keysToTry(ABOUT_QUITTING, text).filter((key) => !taken.has(key));
  const { offers, screen } = readQuestion(opening.screen);
  const isKey = (token: string): boolean => token.length <= 2 || ABOUT_QUITTING.test(token);
  const given = adapter.quit &&
    await attempt(context, { isAtPick: true, lines: adapter.quit }, picks);
  let working = given?.hasWorked
    ? given
    : await tryEach(keysLabelled(ABOUT_QUITTING, opening.screen).filter(isKey), false);
  const isShown = ({ method }: QuitTrial): boolean =>
    shortTokens(opening.screen).includes(method.lines[0]!);
  const refused = tried.find((trial) =>
    trial.hasFailed && isShown(trial) && isPlainlyOffered(trial.method.lines[0]!, opening.screen)
  );
  working ??= await tryEach([
    ...keysFor(ABOUT_QUITTING, text),
    ...keysLabelled(ABOUT_QUITTING, text),
    ...controlKeys(text),
    ...offers.map(({ key }) => key),
    ...screen.match(/-?\b\d\d?\b/g)?.reverse() ?? [],
  ]);
  const hasOfferedWay = working !== undefined;
  const asked = question && picks.length > 0 && (!working || question.kind === "yes-no")
    ? await attempt(context, { isAtPick: false, lines: working ? [] : adapter.quit ?? [] }, picks)
    : undefined;
  const other = asked?.hasWorked ? asked : undefined;
  if (!working && !other) {
    const guessed = await tryEach([...tokens.slice(0, MOST_TOKENS), ...USUAL_KEYS]);
    // A program that refuses no key, and ends with no statistics, may only have given up.
    const isMeant = guessed && (ABOUT_QUITTING.test(text) || hasCounts(guessed.game.closing) ||
      tried.some(({ game }) => game.isAtPick));
    const afterMatch = isMeant || question || picks.length === 0
      ? undefined
      : await attempt(context, { isAtPick: false, lines: [] }, picks);
    working = isMeant ? guessed : afterMatch?.hasWorked ? afterMatch : undefined;
  }
  // If another key on the screen works, the first was misread.
  const isMisread = hasOfferedWay || working && isShown(working);
  const broken = (isMisread ? undefined : refused) ?? (asked?.hasFailed ? asked : undefined);
  const atOnce = working?.method.isAtPick ? await attempt(context, working.method, []) : undefined;
  const way = working ?? other;
  const atOpening = way && !atOnce ? await quitAtOpening(context, way) : undefined;
  return { broken, working: way, other: working && other, atOnce, atOpening, sample };
}
