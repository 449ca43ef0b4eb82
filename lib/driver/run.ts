// Runs a program to its end, within a limit of time and output, and leaves no child of it behind.

import { resolve } from "node:path";
import { causeOf, UserError } from "../core/errors.ts";
import { concatBytes } from "../core/lines.ts";
import { quote } from "../core/text.ts";
import { MB } from "../hosts/files.ts";
import type { Lifetime } from "../hosts/lifetime.ts";
import type { Confine } from "./confinement.ts";
import { demandSoundMachine } from "./machine_fault.ts";
import { CURRENT_OPTIONS } from "./options.ts";
import type { Exit, Stop } from "./stop.ts";
import { Stopwatch, timeLimit } from "./stopwatch.ts";

const LOOK_EVERY_MS = 100;
const STDERR_BYTES_KEPT = 4096;
/** How long pipes may stay open once their program has gone: a daemon it started can hold them. */
const GRACE_SECONDS = 1;

export interface LimitedRun extends Pick<Deno.CommandOptions, "cwd" | "env" | "clearEnv"> {
  /** The program and its arguments. No shell reads them. */
  readonly command: readonly string[];
  readonly input?: Iterable<Uint8Array>;
  /** Of the time that it really has. */
  readonly seconds: number;
  /** The limit on stdout and stderr together. */
  readonly megabytes: number;
  /** Keeps it to `cwd` and to what a confinement shows. It then has no input, and only `env`. */
  readonly confine?: Confine;
}

export interface FinishedRun {
  readonly stop: Stop;
  readonly stdout: Uint8Array;
  /** Only its end is kept. */
  readonly stderr: Uint8Array;
}

/** Signals a process with all of its group. Windows has no groups, so there it goes alone. */
export function signalGroup(pid: number | undefined, signal: Deno.Signal): void {
  try {
    if (pid) Deno.kill(Deno.build.os === "windows" ? pid : -pid, signal);
  } catch {
    // Nothing was left to signal.
  }
}

function spawn({ command, input, cwd, env, clearEnv }: LimitedRun): Deno.ChildProcess {
  try {
    return new Deno.Command(command[0], {
      args: command.slice(1),
      cwd,
      env,
      clearEnv,
      stdin: input ? "piped" : "null",
      stdout: "piped",
      stderr: "piped",
      // In a process group of its own, it can be stopped together with its children.
      detached: Deno.build.os !== "windows",
    }).spawn();
  } catch (error) {
    const cause = error instanceof Deno.errors.NotFound
      ? "no such program (one in this folder needs ./ before its name)"
      : causeOf(error);
    throw new UserError(`cannot run ${quote(command[0])}: ${cause}`);
  }
}

async function exitOf(child: Deno.ChildProcess): Promise<Exit> {
  try {
    const { code, signal } = await child.status;
    return signal ? { kind: "killed", signal } : { kind: "exited", status: code };
  } catch {
    // Deno throws for a signal that it has no name for, such as a real-time one.
    return { kind: "killed", signal: "a signal that has no name" };
  }
}

/** What a program has printed, up to the limit. */
class Printed {
  readonly #stdout: Uint8Array[] = [];
  #stderr: Uint8Array = new Uint8Array();
  #room: number;

  constructor(megabytes: number) {
    this.#room = megabytes * MB;
  }

  /** Says whether it was within the limit. */
  add(stream: "stdout" | "stderr", chunk: Uint8Array): boolean {
    if ((this.#room -= chunk.length) < 0) return false;
    if (stream === "stdout") this.#stdout.push(chunk.slice());
    else this.#stderr = concatBytes([this.#stderr, chunk.slice()]).subarray(-STDERR_BYTES_KEPT);
    return true;
  }

  finished(stop: Stop): FinishedRun {
    return { stop, stdout: concatBytes(this.#stdout), stderr: this.#stderr };
  }
}

async function supervise(
  child: Deno.ChildProcess,
  { seconds, megabytes }: LimitedRun,
): Promise<FinishedRun> {
  let limitReached: Stop | undefined;
  function stopAt(limit: Stop): void {
    limitReached ??= limit;
    signalGroup(child.pid, "SIGKILL");
  }

  const printed = new Printed(megabytes);
  const reading = new AbortController();
  const drained = Promise.allSettled((["stdout", "stderr"] as const).map((stream) => {
    function write(chunk: Uint8Array): void {
      if (!printed.add(stream, chunk)) stopAt({ kind: "flood", megabytes });
    }
    return child[stream].pipeTo(new WritableStream({ write }), { signal: reading.signal });
  }));
  const limit = timeLimit(seconds, () => stopAt({ kind: "timeout", seconds }), child.pid);
  const exit = await exitOf(child);
  limit[Symbol.dispose]();
  signalGroup(child.pid, "SIGKILL");
  using _grace = timeLimit(GRACE_SECONDS, () => reading.abort());
  await drained;
  return printed.finished(limitReached ?? exit);
}

async function runConfined(
  { command, cwd = ".", env = {}, seconds, megabytes }: LimitedRun,
  confine: Confine,
  lifetime: Lifetime,
): Promise<FinishedRun> {
  const folder = resolve(String(cwd));
  await using lease = await confine({ home: folder }, lifetime);
  await using held = new AsyncDisposableStack();
  const request = { command, folder, env, inputFile: "/dev/null", options: CURRENT_OPTIONS };
  const child = held.adopt(lease.cell.start(request), (it) => it.close());
  const stopwatch = new Stopwatch(child.pid);
  const printed = new Printed(megabytes);
  while (true) {
    await child.longWait(LOOK_EVERY_MS);
    await lifetime.ending;
    // The state comes first: all that was printed before it is then sure to be read.
    const exit = child.exit();
    let fits = true;
    for (let bytes; fits && (bytes = child.read());) fits = printed.add("stdout", bytes);
    for (let bytes; fits && (bytes = child.readErrors());) fits = printed.add("stderr", bytes);
    if (!fits) return printed.finished({ kind: "flood", megabytes });
    if (exit) {
      demandSoundMachine(exit);
      return printed.finished(exit);
    }
    if (stopwatch.ms() >= 1000 * seconds) return printed.finished({ kind: "timeout", seconds });
  }
}

/** Throws a `UserError` if the program cannot be started. It never returns once we are exiting. */
export async function runToLimit(run: LimitedRun, lifetime: Lifetime): Promise<FinishedRun> {
  // A run that began after the clean-ups would be left behind.
  if (lifetime.ending) await lifetime.ending;
  if (run.confine) return await runConfined(run, run.confine, lifetime);
  const child = spawn(run);
  const withdraw = lifetime.atExit(async () => {
    signalGroup(child.pid, "SIGKILL");
    await exitOf(child);
  });
  try {
    // A program need not read its input.
    if (run.input) ReadableStream.from(run.input).pipeTo(child.stdin).catch(() => {});
    return await supervise(child, run);
  } finally {
    // A program that the clean-up killed has not failed.
    await lifetime.ending;
    withdraw();
  }
}
