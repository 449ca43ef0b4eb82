// A confined place in which programs run, one after another. Making a sandbox costs far more than
// starting a program, so a cell can serve again if its last program left nothing behind.

import { lchownSync } from "node:fs";
import { constants } from "node:os";
import { isPresent, removeFolder, walk } from "../../hosts/files.ts";
import type { Lifetime } from "../../hosts/lifetime.ts";
import type { SpawnRequest } from "../child.ts";
import { PIN_FILE, RunFolder } from "../folder.ts";
import { LinuxChild } from "../linux/child.ts";
import { libc } from "../linux/libc.ts";
import type { Process } from "../linux/process.ts";
import { MessageSocket } from "../linux/socket.ts";
import { type Channel, exitOf, startProcess } from "../linux/spawn.ts";
import { childrenOf, readProcFile } from "../linux/threads.ts";
import { MachineFault } from "../machine_fault.ts";
import type { Exit } from "../stop.ts";
import type { Enclose, Enclosure, View } from "./enclosure.ts";
import { monitor } from "./monitor.ts";

const MOST_MS_TO_START = 60_000;
/** A killed program is gone almost at once, unless it is stuck on a disk or waits for a core. */
const MOST_MS_TO_END = 10_000;

export interface CellRequest {
  /** The folder that its programs run in and may write to. Without it, each gets an empty one. */
  readonly home?: string;
  /** The pin's library, if its programs are pinned. */
  readonly library?: string;
}

export class Cell implements AsyncDisposable {
  readonly folder: RunFolder;
  /** Where its programs find the pin's library. */
  readonly library?: string;
  readonly #home: string;
  readonly #realPaths: ReadonlyMap<string, string>;
  readonly #enclosure: Enclosure;
  readonly #socket: MessageSocket;
  /** Our own child: bubblewrap, or the supervisor itself. */
  readonly #pid: number;
  readonly #withdraw: () => void;
  #supervisor = 0;
  #isClean = true;
  #closed?: Promise<void>;

  private constructor(
    folder: RunFolder,
    enclose: Enclose,
    view: View,
    { home = folder.home, library }: CellRequest,
    lifetime: Lifetime,
  ) {
    this.folder = folder;
    this.#home = home;
    this.#realPaths = new Map(Object.entries(view.realPaths ?? {}));
    const pin = library === undefined ? undefined : { library, state: folder.keep(PIN_FILE) };
    this.#enclosure = enclose({ view, home, spare: folder.path, pin });
    this.library = this.#enclosure.library ?? library;
    using theirs = new DisposableStack();
    const [ours, theirEnd] = MessageSocket.pair();
    theirs.use(theirEnd);
    try {
      const streams = [theirEnd.fd, theirEnd.fd, theirEnd.fd] as const;
      this.#pid = startProcess(
        { command: this.#enclosure.command, folder: home, env: {} },
        streams,
      );
    } catch (error) {
      ours[Symbol.dispose]();
      throw error;
    }
    this.#socket = ours;
    this.#withdraw = lifetime.atExit(() => this[Symbol.asyncDispose]());
  }

  /** Throws a `MachineFault` if it does not start. */
  static async open(
    enclose: Enclose,
    view: View,
    request: CellRequest,
    lifetime: Lifetime,
  ): Promise<Cell> {
    // A cell that began after the clean-ups would be left behind.
    while (lifetime.ending) await lifetime.ending;
    await using onFailure = new AsyncDisposableStack();
    const folder = onFailure.use(new RunFolder());
    const cell = onFailure.use(new Cell(folder, enclose, view, request, lifetime));
    await cell.#socket.whenReadable(MOST_MS_TO_START);
    await lifetime.ending;
    const answer = cell.#socket.receive() ?? "it took too long";
    if (answer !== "ready") throw cell.#fault(answer);
    const path = `/proc/${cell.#pid}/task/${cell.#pid}`;
    // Every program would seem to hang.
    if (!isPresent(`${path}/children`)) throw cell.#fault("this kernel lists no children in /proc");
    const [inner] = childrenOf({ path }, readProcFile);
    cell.#supervisor = inner ?? cell.#pid;
    onFailure.move();
    return cell;
  }

  start(request: SpawnRequest): LinuxChild {
    const { user, env } = this.#enclosure;
    // A build's folder is given away once, but each game's files are new.
    const isGiven = this.#home !== this.folder.home && Deno.lstatSync(this.#home).uid === user;
    if (user !== undefined && !isGiven) {
      for (const { path } of [{ path: this.#home }, ...walk(this.#home)]) {
        lchownSync(path, user, user);
      }
    }
    const variables = Object.entries({ ...request.env, ...env }).map((pair) => pair.join("="));
    const addresses = request.fixedAddresses ? "fixed" : "random";
    const words = request.command.map((word) => this.#realPaths.get(word) ?? word);
    const strings = [addresses, `${words.length}`, ...words, ...variables];
    return new LinuxChild(request, (channel) => this.#run(strings, channel));
  }

  /** Empties the folder of the last program, and says whether the next would find all as new. */
  reset(): boolean {
    return this.#isClean && !this.#closed &&
      (this.#home !== this.folder.home || this.folder.empty());
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#closed ??= this.#close();
  }

  #run(strings: readonly string[], { theirs }: Channel): Process {
    this.#isClean = false;
    if (!this.#socket.send(strings.map((text) => `${text}\0`).join(""), theirs)) {
      throw this.#fault(this.#socket.receive() ?? "the command is too long");
    }
    let exit: Exit | undefined;
    let limit: string | undefined;
    const stop = (): void => void this.#socket.send("stop");
    const watch = monitor(this.#supervisor, this.#home, (reached) => {
      limit ??= reached;
      stop();
    });
    const look = (): Exit | undefined => {
      const answer = exit ? undefined : this.#socket.receive();
      if (answer === undefined) return exit;
      watch[Symbol.dispose]();
      const [word, status, leftTraces] = answer.split(" ");
      if (word !== "ended") throw this.#fault(answer);
      this.#isClean = leftTraces === "0";
      return exit = limit ? { kind: "killed", signal: "SIGKILL", limit } : exitOf(Number(status));
    };
    // In a sandbox's user namespace, it is of no use to look as its user.
    const user = this.#supervisor === this.#pid ? this.#enclosure.user : undefined;
    return {
      root: this.#supervisor,
      supervisor: { fd: this.#socket.fd, user },
      exit: look,
      kill: async () => {
        watch[Symbol.dispose]();
        if (exit || this.#closed) return;
        stop();
        await this.#socket.whenReadable(MOST_MS_TO_END);
        try {
          look();
        } catch {
          // The cell is not clean, so it will be closed.
        }
      },
    };
  }

  #fault(answer: string): MachineFault {
    return new MachineFault(`the sandbox failed (${answer.trim() || "it was killed"})`);
  }

  async #close(): Promise<void> {
    // The supervisor then kills what is left, and ends.
    await this.#socket.hangUp(MOST_MS_TO_END);
    libc.kill(this.#pid, constants.signals.SIGKILL);
    await libc.waitpidInThread(this.#pid, null, 0);
    this.#enclosure.cleanUp?.();
    await removeFolder(this.folder.path);
    this.#withdraw();
  }
}
