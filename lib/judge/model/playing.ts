// Types a test to a program, which is the model's or a student's.

import { isUtf8 } from "node:buffer";
import type { Size } from "../../core/host.ts";
import type { Play } from "../referee/play.ts";
import type { GameSetup } from "../referee/program.ts";
import type { Launcher } from "../referee/referee.ts";
import type { Input } from "../../report/result.ts";
import { lastShape, wordingOf } from "./reading/lines.ts";
import type { Test } from "./test.ts";

export const TERMINAL: Size = { columns: 80, rows: 24 };

/** For inputs that a program may not take, so that a crash or a hang proves nothing. */
export const TRIAL = { isGuess: true, timeLimit: "short" } as const;

type Open = Launcher["open"];

export interface Played {
  readonly play: Play;
  /** The text of each file to compare that it wrote. */
  readonly written: Record<string, string>;
}

/** Inputs that are left when the program has ended are not typed. */
export async function playTest(
  open: Open,
  { args, pin, files, compare }: Test,
  inputs: readonly Input[],
  changes: Partial<GameSetup> = {},
): Promise<Played> {
  const given = Object.entries(files).map(([path, text]) => [path, Uint8Array.fromBase64(text)]);
  const setup = { args, pin, files: given.length > 0 ? Object.fromEntries(given) : undefined };
  await using play = await open({ ...setup, ...changes });
  for (const input of inputs) await play.type(input);
  const found = compare.length > 0 ? play.files() : {};
  const written = compare.filter((path) => Object.hasOwn(found, path)).map((path) => {
    const bytes = found[path];
    return [
      path,
      isUtf8(bytes) ? new TextDecoder().decode(bytes) : bytes.toHex().replace(/.{32}/g, "$&\n"),
    ];
  });
  return { play, written: Object.fromEntries(written) };
}

/**
 * Whether a program asks again after so many inputs, whatever its words: it repeats its prompt, or
 * answers the same if the last input is typed once more.
 */
export async function asksAgain(
  open: Open,
  test: Test,
  { steps, inputs }: Play,
  at: number,
): Promise<boolean> {
  const { printed, stop } = steps[at];
  if (at === 0 || stop.kind !== "waiting") return false;
  if (lastShape(printed) === lastShape(steps[at - 1].printed)) return true;
  const twice = [...inputs.slice(0, at), inputs[at - 1]];
  const { play } = await playTest(open, test, twice, TRIAL);
  return play.isWaiting && wordingOf(play.last.printed) === wordingOf(printed);
}
