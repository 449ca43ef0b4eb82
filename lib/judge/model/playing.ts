// Rule 6. Types a test to a program, by what is on its screen.

import { Buffer, isUtf8 } from "node:buffer";
import type { Size } from "../../core/host.ts";
import { abnormalEnd, type Play } from "../referee/play.ts";
import type { GameSetup, Stop } from "../referee/program.ts";
import { answersTo } from "../referee/prompts/answers.ts";
import { readQuestion } from "../referee/prompts/question.ts";
import type { Launcher } from "../referee/referee.ts";
import type { Input } from "../../report/result.ts";
import { promptOf, promptStart } from "./comparison/turns.ts";
import type { AnsweredTest, Test } from "./test.ts";

export const TERMINAL: Size = { columns: 80, rows: 24 };

/** For inputs that a program may not take, so that a crash or a hang proves nothing. */
export const TRIAL = { isGuess: true, timeLimit: "short" } as const;

const PAUSE =
  /\b(press|hit)\W+(the\W+)?(enter|return|any key|a key)\b|\benter\W+to (continue|start|keep|go)/i;
/** As in "type a number and press Enter", or "a name, or Enter to stop". */
const NO_PAUSE =
  /\b(and|then) (press|hit)|\b(or|typ(e|ing)|input|enter)\b.*\benter\W+(to (?!continue|start|keep|go|re)|for|when)/i;
const CLOSING = /play again|(again|another \w+|continue) ?\?/i;
const OFFER = /again|another|continue|\bmore\b|repeat|quit|exit|sure|ready|play|menu|else/i;
const YES_OR_NO = /^(y(es)?|no?)$/i;
const SCREEN_END = 400;
const MOST_INTERLUDES = 3;
const NAME = "Sam";

type Open = Launcher["open"];

export interface Played {
  readonly play: Play;
  /** The text of each file to compare that it wrote. */
  readonly written: Record<string, string>;
}

/** What a program did in one test, as plain data. */
export interface Dialogue {
  /** The opening, and then all that followed each of the test's inputs, as far as it took them. */
  readonly replies: readonly string[];
  readonly stop: Stop;
  /** It has ended, or offers to start afresh. */
  readonly isOver: boolean;
  /** A crash, hang or flood, in words that follow "the program". */
  readonly crash?: string;
  /** It offered another round where the model does not, and the offer was taken. */
  readonly wentOn: boolean;
  /** It ended, with inputs left, on what we typed to a prompt that we took for a pause or a name. */
  readonly endsOnGuess: boolean;
  readonly written: Played["written"];
}

export interface Conversation {
  readonly play: Play;
  readonly dialogue: Dialogue;
  /** How many lines had been typed by the end of each reply. */
  readonly typed: readonly number[];
}

function setupOf({ args, pin, files, stdin }: Test): GameSetup {
  const given = Object.entries(files).map(([path, text]) => [path, Uint8Array.fromBase64(text)]);
  return {
    args,
    pin,
    files: given.length > 0 ? Object.fromEntries(given) : undefined,
    stdin: stdin === undefined ? undefined : Uint8Array.fromBase64(stdin),
  };
}

function writtenBy(play: Play, { compare }: Test): Played["written"] {
  const found = compare.length > 0 ? play.files() : {};
  return Object.fromEntries(
    compare.filter((path) => Object.hasOwn(found, path)).map((path) => {
      const bytes = found[path];
      return [
        path,
        isUtf8(bytes) ? new TextDecoder().decode(bytes) : bytes.toHex().replace(/.{32}/g, "$&\n"),
      ];
    }),
  );
}

/** Types just these inputs, as to the model. Those that are left when it has ended are not typed. */
export async function playTest(
  open: Open,
  test: Test,
  inputs: readonly Input[],
  changes: Partial<GameSetup> = {},
): Promise<Played> {
  await using play = await open({ ...setupOf(test), ...changes });
  for (const input of inputs) await play.type(input);
  return { play, written: writtenBy(play, test) };
}

/** Whether a screen ends in a pause, an offer of another round, or a question for the user's name. */
function interludeIn(screen: string): "pause" | "offer" | "name" | undefined {
  const end = screen.slice(-SCREEN_END).trimEnd();
  const line = end.slice(end.lastIndexOf("\n") + 1);
  if (PAUSE.test(line) && !NO_PAUSE.test(line)) return "pause";
  if (/\byour name\b|^\W*name\W*$/i.test(line)) return "name";
  if (!OFFER.test(end)) return undefined;
  const { kind, text } = readQuestion(end);
  return kind === "yes-no" && OFFER.test(text) &&
      (text.endsWith(line.trim()) || !/\p{L}/u.test(line))
    ? "offer"
    : undefined;
}

function answerTo(screen: string, intent: "again" | "leave"): string {
  const kind = interludeIn(screen);
  if (kind !== "offer") return kind === "name" ? NAME : "";
  return answersTo(readQuestion(screen.slice(-SCREEN_END)), { intent, name: NAME })[0];
}

/** A yes or a no as this screen wants it, such as "N" for "no". */
function inOwnWord(input: Input, screen: string): Input {
  if (!YES_OR_NO.test(input ?? "")) return input;
  const { kind, offers } = readQuestion(screen.slice(-SCREEN_END));
  const isOffered = offers.some(({ key }) => key.toLowerCase() === input!.toLowerCase());
  return kind === "yes-no" && !isOffered ? offers[/^y/i.test(input!) ? 0 : 1].key : input;
}

/**
 * Plays a test to a student's program. A pause or an offer that the model lacks is answered, and
 * the answer to one that the program lacks is left out. `lines` is what to type for each input.
 */
export async function converse(
  open: Open,
  test: AnsweredTest,
  lines: readonly (readonly Input[])[] = test.inputs.map((input) => [input]),
  changes: Partial<GameSetup> = {},
): Promise<Conversation> {
  const expectedBytes = Math.max(...test.answers.map(({ printed }) => Buffer.byteLength(printed)));
  await using play = await open({ ...setupOf(test), expectedBytes, ...changes });
  const [replies, typed] = [[play.last.printed], [0]];
  const prompts = new Set<string>();
  let [wentOn, endsOnGuess] = [false, false];

  /** The reply goes on after this input, and loses the prompt for it. */
  async function typeWithin(input: Input): Promise<void> {
    const before = replies.pop()!;
    replies.push(`${before.slice(0, promptStart(before))}\n${(await play.type(input)).printed}`);
    typed[typed.length - 1] = play.inputs.length;
  }
  async function passInterludes(
    intent: "again" | "leave",
    isOwn: (kind: string) => boolean,
  ): Promise<void> {
    for (let n = 0; n < MOST_INTERLUDES && play.isWaiting; n++) {
      const kind = interludeIn(play.last.printed);
      if (!kind || isOwn(kind)) return;
      wentOn ||= kind === "offer" && intent === "again" && replies.length > 1;
      await typeWithin(answerTo(play.last.printed, intent));
      endsOnGuess = !play.isWaiting && intent === "again" && kind !== "offer";
    }
  }

  function finish(length: number): Conversation {
    const { stop, printed } = play.last;
    const isClosing = CLOSING.test(printed.trimEnd().split("\n").at(-1)!) &&
      !prompts.has(promptOf(printed));
    const isOver = stop.kind !== "waiting" || isClosing || interludeIn(printed) === "offer";
    const [crash, written] = [abnormalEnd(play.last), writtenBy(play, test)];
    return {
      play,
      typed,
      dialogue: {
        replies: replies.slice(0, length),
        stop,
        isOver,
        crash,
        wentOn,
        endsOnGuess,
        written,
      },
    };
  }

  for (const [at, input] of test.inputs.entries()) {
    const wanted = interludeIn(test.answers[at].printed);
    const isYesOrNo = YES_OR_NO.test(input ?? "");
    await passInterludes(
      "again",
      (kind) =>
        kind === wanted || lines[at].length === 0 ||
        (kind === "name"
          ? at > 0 || /\p{L}{2}/u.test(input ?? "")
          : kind === "pause"
          ? input === ""
          : isYesOrNo),
    );
    if (!play.isWaiting) break;
    const prompt = promptOf(play.screen);
    const isLacking = wanted && wanted !== "name" && prompts.has(prompt) &&
      !interludeIn(play.screen);
    if (!wanted) prompts.add(prompt);
    const [first, ...rest] = isLacking ? [] : lines[at].map((line) => inOwnWord(line, play.screen));
    replies.push(first === undefined ? "" : (await play.type(first)).printed);
    typed.push(play.inputs.length);
    for (const more of rest) {
      // One that ends before all of an input's lines are typed has not taken that input.
      if (!play.isWaiting && !abnormalEnd(play.last)) return finish(at + 1);
      await typeWithin(more);
    }
  }
  const goesOn = test.answers.at(-1)!.next !== "ends";
  await passInterludes(
    "leave",
    (kind) =>
      kind === "name" || (test.isExact && test.compare.length === 0 && kind === "offer") ||
      (goesOn && (kind === "offer" || kind === interludeIn(test.answers.at(-1)!.printed))),
  );
  return finish(replies.length);
}
