// Recording wraps a game's host, so a game never knows that it is being recorded.

import { type Args, writeArgs } from "../../core/args.ts";
import { UserError } from "../../core/errors.ts";
import type { Host, Log } from "../../core/host.ts";
import type { GameProgram, RECORD_FLAGS } from "../../core/program.ts";
import { startTextFile, writeAtomically } from "../../hosts/files.ts";
import type { ProcessHost } from "../../hosts/process.ts";
import { holdsWildcard } from "../compare/wildcard.ts";
import { describeFault, describeWarning } from "../explain/messages.ts";
import { runGame } from "../run/game.ts";
import { goldenPathOf, loadTranscript } from "../transcript/files.ts";
import { formatHeader, formatInput } from "../transcript/write.ts";
import { checkDestination, type FileInUse } from "./destination.ts";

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
      const args = writeArgs(positionals, { ...portable, ...repeating });
      if (++games > 1) onAnother?.();
      else write(formatHeader([game.name, ...args]));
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
    throw new UserError(`${path} is saved, but has no golden: the game ${describeFault(fault)}`);
  }
  writeAtomically(goldenPathOf(path), stdout);
  if (holdsWildcard(stdout)) {
    host.warn(`Warning: ${describeWarning(path, { kind: "wildcard printed" })}`);
  }
  host.warn(`Recorded ${path} and ${goldenPathOf(path)}`);
}

async function pathOf(log: Log): Promise<string> {
  // A log does not look up its usual place until it is used. If that fails, the game will say why.
  await log.exists().catch(() => {});
  return log.name;
}

/** The logs that a game may write, which its recording must not replace. */
async function logsOf(game: GameProgram, host: Host, named?: string): Promise<FileInUse[]> {
  if (!("log" in game.flags)) return [];
  const { siblingLog } = game;
  const logs: FileInUse[] = [["the score log", await pathOf(host.openLog(named))]];
  if (!siblingLog) return logs;
  return [[`the ${siblingLog} log`, await pathOf(host.openLog(named, siblingLog))], ...logs];
}

/** Plays a game, saving each line as it is typed, and its golden however the game ends. */
export async function recordGame(
  game: GameProgram,
  args: RecordArgs,
  host: ProcessHost,
): Promise<number | void> {
  const { positionals, flags: { record: path = "", force, ...flags } } = args;
  checkDestination(path, force === true, await logsOf(game, host, (flags as { log?: string }).log));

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
