// Runs someone else's program: start it, wait until it wants input, read what it printed, type.

import { join } from "node:path";
import type { Size } from "../core/host.ts";
import type { Lifetime } from "../hosts/lifetime.ts";
import type { Child, SpawnRequest } from "./child.ts";
import { demandAllAccess, findProgram } from "./command.ts";
import type { Confine } from "./confinement.ts";
import { fixedEnvironment } from "./environment.ts";
import { PIN_FILE, RunFolder } from "./folder.ts";
import { refuseNoexec } from "./linux/mounts.ts";
import { CURRENT_OPTIONS, type DriverOptions } from "./options.ts";
import { pinLibrary } from "./pin/library.ts";
import { Pin } from "./pin/pin.ts";
import { whyNotPreloadable } from "./pin/reach.ts";
import { Running } from "./running.ts";
import { USUAL_TIMEOUT_SECONDS } from "./stop.ts";

export type { Running } from "./running.ts";
export type { Goal, IsReady } from "./waiter.ts";

const USUAL_MOST_OUTPUT_BYTES = 2 ** 20;

export interface Launch {
  /** The program and its arguments, with paths that work from any folder: see `resolveExec`. */
  readonly command: readonly string[];
  /** The default is `CURRENT_OPTIONS`. */
  readonly options?: DriverOptions;
  /** Without one it gets pipes, and stderr shares stdout's. */
  readonly terminal?: Size;
  /**
   * Its whole standard input, as a file, in place of a terminal. It is then never waiting for input,
   * and its stderr is kept apart.
   */
  readonly stdin?: Uint8Array;
  /** Fixes its clock and its random bytes. From 0 to 2^32 - 1. */
  readonly pin?: number;
  /** Under a pin, all that it makes or changes in its folder has the time at which the clock starts. */
  readonly pinsFileTimes?: boolean;
  readonly env?: Readonly<Record<string, string>>;
  /** A folder whose contents are copied into the fresh one. */
  readonly files?: string;
  /** Adds to the fresh folder, after `files` have been copied. */
  readonly prepare?: (folder: string) => void;
  /** Where the fresh folder is made, if not in the usual temporary one. */
  readonly temporaryFolder?: string;
  /** How long each step may take, in the time that it really has. With no limit, no sleep is skipped either. */
  readonly timeoutSeconds?: number;
  /** How much each step may print. More is a flood. */
  readonly mostOutputBytes?: number;
  /** Keeps it from the user's files. */
  readonly confine?: Confine;
  /** Sees the bytes as they are printed. */
  readonly onOutput?: (bytes: Uint8Array) => void;
}

async function spawner(
  isPinned: boolean,
): Promise<(request: SpawnRequest) => Child | Promise<Child>> {
  if (Deno.build.os !== "linux") return (await import("./portable.ts")).portableChild;
  (await import("./linux/libc.ts")).demandRecentGlibc(isPinned);
  const { LinuxChild } = await import("./linux/child.ts");
  return (request) => new LinuxChild(request);
}

/** It throws a `UserError` if the program cannot be started. */
export async function start(launch: Launch, lifetime: Lifetime): Promise<Running> {
  demandAllAccess();
  const { stdin, confine, onOutput, pinsFileTimes, options = CURRENT_OPTIONS } = launch;
  const terminal = stdin ? undefined : launch.terminal;
  const { timeoutSeconds = USUAL_TIMEOUT_SECONDS } = launch;
  const spawn = await spawner(launch.pin !== undefined);
  // A run that began after the clean-ups would be left behind.
  while (lifetime.ending) await lifetime.ending;

  const held = new AsyncDisposableStack();
  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => closed ??= held.disposeAsync();
  held.defer(lifetime.atExit(close));
  try {
    const library = launch.pin === undefined ? undefined : pinLibrary({
      holdsTimers: options.holdsTimers,
      flushesOnCrash: stdin !== undefined,
      pinsFileTimes,
    });
    const cell = confine && held.use(await confine({ library }, lifetime)).cell;
    const startedAtMs = Date.now();
    const folder = cell?.folder ?? held.use(new RunFolder(launch.temporaryFolder));
    if (launch.files !== undefined) folder.copyIn(launch.files);
    launch.prepare?.(folder.home);
    const skippable = Number.isFinite(timeoutSeconds) ? timeoutSeconds : 0;
    const pin = launch.pin === undefined || library === undefined ? undefined : held.use(
      new Pin(
        launch.pin,
        join(folder.path, PIN_FILE),
        skippable,
        cell?.library ?? library,
        startedAtMs,
      ),
    );
    const inputFile = stdin && folder.keep("input", stdin);
    folder.fixTimes();

    const [program, ...args] = launch.command;
    refuseNoexec(program);
    // Its loader would complain of the library. `warnings` names such a program.
    const pinEnv = pin && whyNotPreloadable(program) ? {} : pin?.env;
    const request = {
      command: [cell ? program : findProgram(program, folder.home), ...args],
      folder: folder.home,
      env: { ...fixedEnvironment(folder.home, terminal), ...pinEnv, ...launch.env },
      terminal,
      fixedAddresses: pin !== undefined,
      inputFile,
      options,
      releaseTimers: pin && (() => pin.releaseTimers()),
    };
    const spawned = cell?.start(request) ?? spawn(request);
    const child = held.adopt(
      spawned instanceof Promise ? await spawned : spawned,
      (it) => it.close(),
    );
    return new Running({
      child,
      folder: folder.home,
      options,
      hasAllInput: stdin !== undefined,
      program,
      terminal,
      pin,
      timeoutSeconds,
      mostOutputBytes: launch.mostOutputBytes ?? USUAL_MOST_OUTPUT_BYTES,
      onOutput,
      ending: () => lifetime.ending,
      close,
    });
  } catch (error) {
    await close();
    throw error;
  }
}
