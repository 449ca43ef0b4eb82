// Runs a transcript of format 1 against any program, with no shell, and leaves none of its processes behind.

import { causeOf, UserError } from "../core/errors.ts";
import { removeFolder } from "../process/remove.ts";
import { temporaryFolder } from "../hosts/files.ts";
import type { Lifetime } from "../hosts/lifetime.ts";
import { concatBytes } from "../core/lines.ts";
import { MB } from "../hosts/memory.ts";
import { quote } from "../core/text.ts";
import type { Games } from "../core/program.ts";
import type { Stop } from "./result.ts";
import { namedGame, type Run, type Runner, tailOf } from "./run/game.ts";
import { inputBytes, type Transcript } from "./transcript/transcript.ts";

const MOST_OUTPUT_MB = 64;
const STDERR_BYTES_KEPT = 4096;
/** How long pipes may stay open once their program has gone: a daemon it started can hold them. */
const GRACE_MS = 1000;

export interface ExecOptions {
  readonly command: readonly string[];
  readonly timeoutSeconds: number;
}

function spawn(
  command: readonly string[],
  transcript: Transcript,
  folder: string,
): Deno.ChildProcess {
  try {
    return new Deno.Command(command[0], {
      args: [...command.slice(1), ...transcript.args],
      env: { REPRISE_LOG: `${folder}/scores.jsonl`, REPRISE_CLOCK: "fixed" },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
      // In a process group of its own, it can be stopped together with its children.
      detached: Deno.build.os !== "windows",
    }).spawn();
  } catch (error) {
    const cause = error instanceof Deno.errors.NotFound
      ? "no such program (one in this folder needs ./ before its name)"
      : causeOf(error);
    throw new UserError(`${transcript.name}: cannot run ${quote(command[0])}: ${cause}`);
  }
}

function killGroup(child: Deno.ChildProcess): void {
  try {
    if (Deno.build.os === "windows") child.kill("SIGKILL");
    else Deno.kill(-child.pid, "SIGKILL");
  } catch {
    // Nothing was left to kill.
  }
}

async function feed(stdin: WritableStream<Uint8Array>, transcript: Transcript): Promise<void> {
  const writer = stdin.getWriter();
  try {
    for (const chunk of inputBytes(transcript)) await writer.write(chunk);
    await writer.close();
  } catch {
    // A program need not read its input: it is judged by its output.
  }
}

async function drain(
  stream: ReadableStream<Uint8Array>,
  giveUp: AbortSignal,
  take: (chunk: Uint8Array) => void,
): Promise<void> {
  const reader = stream.getReader();
  giveUp.addEventListener("abort", () => void reader.cancel().catch(() => {}));
  for (let next; !(next = await reader.read()).done;) take(next.value);
}

/** Why a program failed, if it did. */
async function endingOf(child: Deno.ChildProcess): Promise<Stop | undefined> {
  try {
    const { success, code, signal } = await child.status;
    if (success) return undefined;
    return signal ? { kind: "signal", signal } : { kind: "status", status: code };
  } catch {
    // Deno throws for a signal that it has no name for, such as a real-time one.
    return { kind: "signal", signal: "a signal that has no name" };
  }
}

async function supervise(child: Deno.ChildProcess, timeoutSeconds: number): Promise<Run> {
  let stoppedFor: Stop | undefined;
  function stop(cause: Stop): void {
    stoppedFor ??= cause;
    killGroup(child);
  }

  const stdout: Uint8Array[] = [];
  let stderr: Uint8Array = new Uint8Array();
  let printed = 0;
  function isWithinCap(chunk: Uint8Array): boolean {
    printed += chunk.length;
    if (printed > MOST_OUTPUT_MB * MB) {
      stop({ kind: "flood", megabytes: MOST_OUTPUT_MB, hasAllInput: true });
    }
    return printed <= MOST_OUTPUT_MB * MB;
  }

  const patience = new AbortController();
  const drained = Promise.all([
    drain(child.stdout, patience.signal, (chunk) => isWithinCap(chunk) && stdout.push(chunk)),
    drain(child.stderr, patience.signal, (chunk) => {
      if (isWithinCap(chunk)) stderr = concatBytes([stderr, chunk]).subarray(-STDERR_BYTES_KEPT);
    }),
  ]);
  const deadline = setTimeout(
    () => stop({ kind: "timeout", seconds: timeoutSeconds, hasAllInput: true }),
    timeoutSeconds * 1000,
  );
  const ending = await endingOf(child);
  clearTimeout(deadline);
  killGroup(child);
  const grace = setTimeout(() => patience.abort(), GRACE_MS);
  await drained;
  clearTimeout(grace);

  const output = concatBytes(stdout);
  const cause = stoppedFor ?? ending;
  return {
    stdout: output,
    fault: cause && { ...cause, printed: tailOf(output), stderr: tailOf(stderr) },
  };
}

export function execRunner(options: ExecOptions, games: Games, lifetime: Lifetime): Runner {
  return async (transcript) => {
    // A port of one of our games needs its seed as much as ours does.
    await namedGame(transcript, games);
    // A run that began after the clean-ups would be left behind.
    while (lifetime.ending) await lifetime.ending;
    const folder = temporaryFolder().path;
    let child: Deno.ChildProcess | undefined;
    const withdraw = lifetime.atExit(async () => {
      if (child) {
        killGroup(child);
        await endingOf(child);
      }
      await removeFolder(folder);
    });
    try {
      child = spawn(options.command, transcript, folder);
      feed(child.stdin, transcript);
      return await supervise(child, options.timeoutSeconds);
    } finally {
      // A program that the clean-up killed has not failed.
      await lifetime.ending;
      child = undefined;
      await removeFolder(folder);
      withdraw();
    }
  };
}
