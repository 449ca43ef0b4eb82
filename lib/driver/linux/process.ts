import { constants } from "node:os";
import type { SpawnRequest } from "../child.ts";
import type { Exit } from "../stop.ts";
import { isReadable, libc } from "./libc.ts";
import { type Channel, exitOf, startProcess } from "./spawn.ts";

const { SIGKILL } = constants.signals;
const WNOHANG = 1;
const BRIEF_WAIT = new BigInt64Array([0n, 40_000n]);
/** A killed program is gone almost at once, unless it is stuck on a disk. */
const MOST_BRIEF_WAITS_TO_DIE = 50;
const MOST_MS_TO_DIE = 2000;

/** A started program with all of its descendants. */
export interface Process {
  /** The id of the program, or of its supervisor if it has one. */
  readonly root: number;
  readonly supervisor?: {
    /** It becomes readable when the program has ended. */
    readonly fd: number;
    /** The user as whom to look at the program in /proc, if that is not our own. */
    readonly user?: number;
  };
  exit(): Exit | undefined;
  /** Kills all that is left. It asks for the descendants, if at all, before it first waits. */
  kill(descendants: () => Iterable<number>): Promise<void>;
}

/** Starts a program as our own child. */
export function ownProcess(request: SpawnRequest, { theirs, terminalPath }: Channel): Process {
  const root = startProcess(request, theirs, terminalPath);
  const status = new Int32Array(1);
  let ended: Exit | undefined;
  function exit(): Exit | undefined {
    if (!ended && libc.waitpid(root, status, WNOHANG) === root) {
      ended = exitOf(status[0]);
      libc.kill(-root, SIGKILL);
    }
    return ended;
  }
  async function kill(descendants: () => Iterable<number>): Promise<void> {
    if (ended) return;
    // A child may have left the group, and may lead another.
    for (const pid of [root, ...descendants()]) {
      libc.kill(-pid, SIGKILL);
      libc.kill(pid, SIGKILL);
    }
    for (let waits = 0; waits < MOST_BRIEF_WAITS_TO_DIE && !exit(); waits++) {
      isReadable([], BRIEF_WAIT);
    }
    for (let ms = 0; ms < MOST_MS_TO_DIE && !exit(); ms++) {
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
  }
  return { root, exit, kill };
}
