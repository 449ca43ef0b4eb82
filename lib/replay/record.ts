// Recording wraps a game's host, so a game never knows that it is being recorded.

import { type Args, writeArgs } from "../core/args.ts";
import { UserError } from "../core/errors.ts";
import { inspect, startTextFile, writeAtomically } from "../hosts/files.ts";
import type { Host } from "../core/host.ts";
import type { ProcessHost } from "../hosts/process.ts";
import type { GameProgram, RECORD_FLAGS } from "../core/program.ts";
import { quote } from "../core/text.ts";
import { goldenPathOf, isTranscriptPath, loadTranscript } from "./transcript/paths.ts";
import { describeStop } from "./report/explain.ts";
import { runGame } from "./run.ts";
import { formatHeader, formatInput } from "./transcript/transcript.ts";

type RecordArgs = Args<typeof RECORD_FLAGS>;

/** A host that passes the transcript of its game to `write`, starting when the seed is settled. */
export function recordingHost(
  game: GameProgram,
  { positionals, flags }: { positionals: string[]; flags: Record<string, string | true> },
  host: Host,
  write: (text: string) => void,
): Host {
  const portable = Object.fromEntries(
    Object.entries(flags).filter(([name]) => !game.flags[name].local),
  );
  return {
    ...host,
    seed(chosen) {
      const seed = host.seed(chosen);
      write(
        formatHeader([game.name, ...writeArgs(positionals, { ...portable, seed: String(seed) })]),
      );
      return seed;
    },
    async ask(prompt, compose) {
      const line = await host.ask(prompt, compose);
      if (line !== null) write(formatInput(line));
      return line;
    },
  };
}

function refuseToLose(path: string, force: boolean): void {
  if (!isTranscriptPath(path)) {
    throw new UserError(`--record needs a file name that ends in .txt, not ${quote(path)}`);
  }
  for (const file of [path, goldenPathOf(path)]) {
    const info = inspect(file);
    if (info?.isDirectory) throw new UserError(`cannot record to ${file}: it is a folder`);
    if (info && !force) throw new UserError(`${file} already exists; add --force to replace it`);
  }
}

async function writeGolden(game: GameProgram, path: string, host: Host): Promise<void> {
  const { stdout, fault } = await runGame(game.main, loadTranscript(path));
  if (fault) {
    throw new UserError(`${path} is saved, but has no golden: the game ${describeStop(fault)}`);
  }
  writeAtomically(goldenPathOf(path), stdout);
  host.warn(`Recorded ${path} and ${goldenPathOf(path)}`);
}

/** Plays a game, saving each line as it is typed, and its golden however the game ends. */
export async function record(
  game: GameProgram,
  args: RecordArgs,
  host: ProcessHost,
): Promise<number | void> {
  const { positionals, flags: { record: path = "", force, ...flags } } = args;
  refuseToLose(path, force === true);

  // The file waits for the game to start, so that wrong arguments replace nothing.
  let append: ((text: string) => void) | undefined;
  const recorder = recordingHost(game, { positionals, flags }, host, (text) => {
    (append ??= startTextFile(path))(text);
  });
  let saved: Promise<void> | undefined;
  const save = (): Promise<void> | undefined => append && (saved ??= writeGolden(game, path, host));
  host.lifetime.atExit(() => saved?.catch(() => {}) ?? save());
  try {
    const status = await game.main(writeArgs(positionals, flags), recorder);
    if (!append) host.warn("Warning: no game was played, so nothing was recorded");
    return status;
  } finally {
    await save();
  }
}
