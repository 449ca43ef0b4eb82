// Where a log is, and what the player is told while it is locked.

import { UserError } from "../core/errors.ts";
import type { Log } from "../core/host.ts";
import { printable } from "../core/text.ts";
import type { Lifetime } from "./lifetime.ts";
import { writeStderr } from "./stdio.ts";

const LOCK_RETRY_MS = 10;
/** Another game's save is over long before this. */
const SILENT_WAIT_MS = 250;
/** The XDG specification asks this of the folders that are made for it. */
const PRIVATE_FOLDER = 0o700;

function dataFolder(): string {
  const { os } = Deno.build;
  const required = (variable: string): string => {
    const value = Deno.env.get(variable);
    if (value && (os === "windows" || value.startsWith("/"))) return value;
    const fault = value ? "an absolute path" : "set";
    throw new UserError(`${variable} is not ${fault}, so name a file with --log or REPRISE_LOG`);
  };
  if (os === "windows") return required("LOCALAPPDATA");
  if (os === "darwin") return `${required("HOME")}/Library/Application Support`;
  const chosen = Deno.env.get("XDG_DATA_HOME");
  return chosen?.startsWith("/") ? chosen : `${required("HOME")}/.local/share`;
}

/** `scores.jsonl` becomes `scores.daily.jsonl`. The device that stands for no log stays itself. */
export function siblingPath(path: string, sibling?: string): string {
  if (!sibling || /^(\/dev\/null|nul)$/i.test(path)) return path;
  return path.replace(/(?<=[^/\\])\.[^./\\]+$|$/, (extension) => `.${sibling}${extension}`);
}

/** The file functions bring `node:path` with them, which a game's start can do without. */
function disk(): Promise<typeof import("./log_disk.ts")> {
  return import("./log_disk.ts");
}

/** What a log needs of the process. */
export interface LogContext {
  readonly lifetime: Lifetime;
  /** Clears the terminal of any full screen, until the returned function is called. */
  hideScreen(): () => void;
  /** Lines that are not saved, and that the player has not been shown. */
  readonly unshown: Set<string>;
}

/** Not `warn`: a stdout that is closed or full must not come between a game and its log. */
function say(message: string): void {
  writeStderr(`${printable(message)}\n`);
}

/** A log on disk. Nothing is looked up or loaded until a game uses it. */
export function fileLog(
  { lifetime, hideScreen, unshown }: LogContext,
  chosen?: string,
  sibling?: string,
): Log {
  let path = chosen && siblingPath(chosen, sibling);
  let folderMode: number | undefined;

  function locate(): string {
    if (path) return path;
    const named = Deno.env.get("REPRISE_LOG");
    if (!named) folderMode = PRIVATE_FOLDER;
    return path = siblingPath(named || `${dataFolder()}/reprise/scores.jsonl`, sibling);
  }

  const name = (): string => path ?? `the ${sibling ?? "score"} log`;

  function waitForLock(): Disposable & { wait(): Promise<void> } {
    const sayAt = performance.now() + SILENT_WAIT_MS;
    let restoreScreen: (() => void) | undefined;
    return {
      async wait() {
        if (lifetime.ending) throw new Error("the wait was stopped");
        if (!restoreScreen && performance.now() > sayAt) {
          restoreScreen = hideScreen();
          say(`Waiting for another program to unlock ${name()}; Ctrl-C stops the wait.`);
        }
        await new Promise((resolve) => setTimeout(resolve, LOCK_RETRY_MS));
      },
      [Symbol.dispose]: () => void (lifetime.ending || restoreScreen?.()),
    };
  }

  async function save(line: string): Promise<void> {
    using waiting = waitForLock();
    await (await disk()).appendLine(locate(), line, waiting.wait, folderMode);
  }

  return {
    get name() {
      return name();
    },
    exists: async () => (await disk()).exists(locate()),
    async *read() {
      using waiting = waitForLock();
      // Windows fails a read of what another program has locked. Elsewhere no reader need wait.
      const wait = Deno.build.os === "windows" ? waiting.wait : undefined;
      yield* (await disk()).readChunks(locate(), wait);
    },
    async append(line) {
      const saving = save(line);
      unshown.add(line);
      // However the process ends from now on, the line is either saved or shown.
      const withdraw = lifetime.atExit(() =>
        saving.catch(() => {
          if (!unshown.has(line)) return;
          hideScreen();
          say(`Stopped before this could be saved to ${name()}:`);
          writeStderr(`${line}\n`);
        })
      );
      await saving.finally(async () => {
        await lifetime.ending;
        // Only a score is printed when it cannot be saved.
        if (sibling) withdraw();
      });
      withdraw();
      unshown.delete(line);
    },
  };
}
