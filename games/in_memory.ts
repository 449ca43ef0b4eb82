// The library's way to play and replay, with no files, terminal or permissions.

import { wantsHelp } from "../lib/core/args.ts";
import { STATUS, UserError } from "../lib/core/errors.ts";
import type { Game } from "../lib/core/host.ts";
import { runInMemory } from "../lib/hosts/memory.ts";
import { findFailure } from "../lib/replay/failure.ts";
import { explainFailure } from "../lib/replay/explain/failure.ts";
import { gameRunner, runGame } from "../lib/replay/run/game.ts";
import { parseTranscript } from "../lib/replay/transcript/transcript.ts";
import { painter } from "../lib/tui/style.ts";
import { gameHelp, loadGame } from "../lib/core/program.ts";
import { joinLines, oneOf } from "../lib/core/text.ts";
import { type GameName, GAMES } from "./all.ts";

/** What a game printed, and how it ended. */
export interface GameResult {
  /** The exit status. */
  readonly status: number;
  /** The dialogue, as it goes to a pipe. */
  readonly stdout: string;
  /** Errors, warnings and notes. */
  readonly stderr: string;
}

/** How to replay a transcript. */
export interface ReplayOptions {
  /** Your own game, to run in place of the first word of the `# run:` line. */
  readonly game?: Game;
  /** Compare bytes: spaces, line endings and `[..]` all count. */
  readonly strict?: boolean;
  /** What the report calls the transcript. */
  readonly name?: string;
}

/** How a replay went. */
export interface ReplayResult {
  /** Whether the game ended well and printed the golden. */
  readonly passed: boolean;
  /** Why not, for a person to read. Empty after a pass. */
  readonly report: string;
}

function toBytes(text: string | Uint8Array): Uint8Array {
  return typeof text === "string" ? new TextEncoder().encode(text) : text;
}

/**
 * Plays one of our games, or your own, with the fixed clock and an empty score log of its own.
 *
 * ```ts
 * import { match } from "node:assert/strict";
 *
 * const { stdout } = await playGame("rpsls", ["--seed", "9771"], "rock\nquit\n");
 * match(stdout, /Human: Rock, Computer: Lizard => You Win!/);
 * ```
 */
export async function playGame(
  game: GameName | Game,
  args: readonly string[] = [],
  input: string | Uint8Array = "",
): Promise<GameResult> {
  const ours = typeof game === "string" ? await loadGame(GAMES, game) : undefined;
  const main = typeof game === "string" ? ours?.main : game;
  if (!main) {
    const names = oneOf(Object.keys(GAMES));
    throw new RangeError(`There is no game "${game}": name ${names}, or pass a function`);
  }
  const withStatus: Game = async (args, host) => {
    try {
      if (ours && wantsHelp(args)) return host.write(gameHelp(ours, host.command));
      return await main(args, host);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      host.warn(error.message);
      return STATUS.unusable;
    }
  };
  const command = typeof game === "string" ? `reprise ${game}` : undefined;
  const { status, stdout, stderr } = await runInMemory(withStatus, args, [toBytes(input)], {
    command,
  });
  return { status, stdout: new TextDecoder().decode(stdout), stderr: joinLines(stderr) };
}

/**
 * Replays the text of a transcript and compares the output with the text of its golden.
 * It throws only if the transcript is unusable.
 *
 * ```ts
 * import { match } from "node:assert/strict";
 *
 * const { report } = await checkReplay("# run: rpsls --seed 1\n0\n", "Goodbye\n");
 * match(report, /expected: Goodbye/);
 * ```
 */
export async function checkReplay(
  transcript: string | Uint8Array,
  golden: string | Uint8Array,
  options: ReplayOptions = {},
): Promise<ReplayResult> {
  const { game, strict = false, name = "transcript" } = options;
  const parsed = parseTranscript(name, toBytes(transcript));
  const run = await (game ? runGame(game, parsed) : gameRunner(GAMES)(parsed));
  const expected = { name: "golden", read: () => toBytes(golden) };
  const failure = findFailure(parsed, run, expected, strict);
  const lines = failure ? await explainFailure(name, failure, { paint: painter(false) }) : [];
  return { passed: !failure, report: joinLines(lines) };
}

/**
 * Like `checkReplay`, but throws the report, for use in a `Deno.test`.
 *
 * ```ts
 * await assertReplay("# run: greet\nAda\n", "Name? Ada\nHello, Ada!\n", {
 *   async game(_args, host) {
 *     host.write(`Hello, ${await host.ask("Name? ")}!\n`);
 *   },
 * });
 * ```
 */
export async function assertReplay(
  transcript: string | Uint8Array,
  golden: string | Uint8Array,
  options: ReplayOptions = {},
): Promise<void> {
  const { passed, report } = await checkReplay(transcript, golden, options);
  if (!passed) throw new Error(report);
}
