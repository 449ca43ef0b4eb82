// Recording wraps a game's host, so a game never knows that it is being recorded.

import { type Args, writeArgs } from "../core/args.ts";
import { UserError } from "../core/errors.ts";
import { startTextFile, writeAtomically } from "../hosts/files.ts";
import type { Host } from "../core/host.ts";
import type { ProcessHost } from "../hosts/process.ts";
import type { GameProgram, RECORD_FLAGS } from "../core/program.ts";
import { holdsWildcard } from "./compare/wildcard.ts";
import { checkDestination } from "./destination.ts";
import { goldenPathOf, loadTranscript } from "./transcript/paths.ts";
import { describeStop } from "./report/fault.ts";
import { wordWarning } from "./report/warnings.ts";
import { runGame } from "./run.ts";
import { formatHeader, formatInput } from "./transcript/write.ts";

type RecordArgs = Args<typeof RECORD_FLAGS>;

/**
 * A host that passes the transcript of its game to `write`, starting when the seed is settled.
 * A transcript holds one game, so if the player starts another, `onAnother` is all that is called.
 */
export function recordingHost(
  game: GameProgram,
  { positionals, flags }: { positionals: string[]; flags: Record<string, string | true> },
  host: Host,
  write: (text: string) => void,
  onAnother?: () => void,
): Host {
  const portable = Object.fromEntries(
    Object.entries(flags).filter(([name]) => !game.flags[name].local),
  );
  let games = 0;
  return {
    ...host,
    seed(chosen) {
      const seed = host.seed(chosen);
      const repeating = game.repeatFlags?.(seed) ?? { seed: String(seed) };
      if (++games > 1) onAnother?.();
      else {write(
          formatHeader([game.name, ...writeArgs(positionals, { ...portable, ...repeating })]),
        );}
      return seed;
    },
    async ask(prompt, compose) {
      const line = await host.ask(prompt, compose);
      if (line !== null && games <= 1) write(formatInput(line));
      return line;
    },
  };
}

async function writeGolden(game: GameProgram, path: string, host: Host): Promise<void> {
  const { stdout, fault } = await runGame(game.main, loadTranscript(path));
  if (fault) {
    throw new UserError(`${path} is saved, but has no golden: the game ${describeStop(fault)}`);
  }
  writeAtomically(goldenPathOf(path), stdout);
  if (holdsWildcard(stdout)) {
    host.warn(`Warning: ${wordWarning(path, { kind: "wildcard printed" })}`);
  }
  host.warn(`Recorded ${path} and ${goldenPathOf(path)}`);
}

async function logPath(named: string | undefined, host: Host): Promise<string> {
  const log = host.openLog(named);
  try {
    // A log does not look up its usual place until it is used.
    for await (const _ of log.read()) break;
  } catch {
    // If it matters, the game will say what is wrong with it.
  }
  return log.name;
}

/** Plays a game, saving each line as it is typed, and its golden however the game ends. */
export async function record(
  game: GameProgram,
  args: RecordArgs,
  host: ProcessHost,
): Promise<number | void> {
  const { positionals, flags: { record: path = "", force, ...flags } } = args;
  const log = "log" in game.flags && await logPath((flags as { log?: string }).log, host);
  checkDestination(path, force === true, log ? [["the score log", log]] : []);

  // The file waits for the game to start, so that wrong arguments replace nothing.
  let append: ((text: string) => void) | undefined;
  let playedAnother = false;
  const write = (text: string): void => (append ??= startTextFile(path))(text);
  const recorder = recordingHost(
    game,
    { positionals, flags },
    host,
    write,
    () => playedAnother = true,
  );
  let saved: Promise<void> | undefined;
  const save = (): Promise<void> | undefined => append && (saved ??= writeGolden(game, path, host));
  host.lifetime.atExit(() => saved?.catch(() => {}) ?? save());
  try {
    const status = await game.main(writeArgs(positionals, flags), recorder);
    if (!append) host.warn("Warning: no game was played, so nothing was recorded");
    if (playedAnother) host.warn("Warning: only the first game was recorded");
    return status;
  } finally {
    await save();
  }
}
