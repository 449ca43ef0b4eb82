import { flagValue, seedArg } from "../core/args.ts";
import { createDialogue } from "../core/dialogue.ts";
import { STATUS } from "../core/errors.ts";
import type { Game, Host, Log, Terminal } from "../core/host.ts";
import { type Chunks, concatBytes } from "../core/lines.ts";
import { freshSeed } from "../core/random.ts";
import { MB } from "./files.ts";

/** The limit on a transcript and a golden, and so on the output that a golden must hold. */
export const LARGEST_FILE_MB = 256;

/** A game that asks this often after the end of its input will never stop. */
const MOST_ASKS_PAST_END = 1000;

export interface MemoryOptions extends Partial<Pick<Host, "command" | "pause">> {
  /** Makes the game print as it would on this terminal. */
  readonly terminal?: Terminal;
  /** Gives the seed of a game whose arguments have none. */
  readonly drawSeed?: () => bigint;
}

export interface MemoryRun {
  readonly status: number;
  readonly stdout: Uint8Array;
  readonly stderr: string[];
  /** For each line that was read, how many bytes had been printed by then. */
  readonly readAt: number[];
}

/** A game was stopped because it would have gone on for ever, or filled the memory. */
export class Runaway extends Error {}

function memoryLog(): Log {
  const lines: Uint8Array[] = [];
  return {
    name: "the log in memory",
    exists: () => Promise.resolve(lines.length > 0),
    read: () => lines,
    append(line) {
      lines.push(new TextEncoder().encode(`${line}\n`));
      return Promise.resolve();
    },
  };
}

/** Plays a game with the fixed clock and an empty score log, touching nothing outside. */
export async function runInMemory(
  game: Game,
  args: readonly string[],
  input: Chunks,
  options: MemoryOptions = {},
): Promise<MemoryRun> {
  const { command = "reprise", pause = () => Promise.resolve(), drawSeed = freshSeed } = options;
  const encoder = new TextEncoder();
  const pieces: Uint8Array[] = [];
  const stderr: string[] = [];
  const readAt: number[] = [];
  let pending = "";
  let printed = 0;
  let asksPastEnd = 0;

  function store(bytes: Uint8Array): void {
    printed += bytes.length;
    if (printed > LARGEST_FILE_MB * MB) throw new Runaway(`printed over ${LARGEST_FILE_MB} MB`);
    pieces.push(bytes);
  }

  function settle(): number {
    if (pending) store(encoder.encode(pending));
    pending = "";
    return printed;
  }

  function write(data: string | Uint8Array): void {
    if (typeof data === "string") {
      pending += data;
      if (pending.length > MB) settle();
    } else {
      settle();
      store(new Uint8Array(data));
    }
  }

  const logs = new Map<string | undefined, Log>();
  const dialogue = createDialogue(input, write, {
    echo: true,
    onRead: () => readAt.push(settle()),
  });
  const host: Host = {
    async ask(prompt) {
      const line = await dialogue.ask(prompt);
      if (line === null && ++asksPastEnd > MOST_ASKS_PAST_END) {
        throw new Runaway("keeps asking after the end of its input");
      }
      return line;
    },
    write,
    warn: (message) => void stderr.push(message),
    now: dialogue.fixedNow,
    seed: (chosen) => chosen ?? seedArg(flagValue(args, "--seed")) ?? drawSeed(),
    openLog: (_path, sibling) => logs.getOrInsertComputed(sibling, memoryLog),
    command,
    pause,
    terminal: options.terminal,
  };

  const status = await game([...args], host) ?? STATUS.ok;
  settle();
  return { status, stdout: concatBytes(pieces), stderr, readAt };
}
