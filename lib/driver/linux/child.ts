import { constants } from "node:os";
import { concatBytes } from "../../core/lines.ts";
import {
  type Activity,
  type Child,
  type HeldTimer,
  killedBy,
  type SpawnRequest,
} from "../child.ts";
import type { Exit } from "../stop.ts";
import { ActivityReader } from "./activity.ts";
import { cString, libc, O_CLOEXEC, O_NOCTTY, O_NONBLOCK, O_RDONLY, POLLIN } from "./libc.ts";
import { type Channel, closeChannel, spawn, terminalFlags } from "./spawn.ts";

const ISIG = 0x1;
const ICANON = 0x2;
const ECHO = 0x8;
const WNOHANG = 1;
const BRIEF_WAIT = new BigInt64Array([0n, 40_000n]);
/** Until its first output a program is most likely still starting, and looking would only slow it. */
const FIRST_WAIT = new BigInt64Array([0n, 2_000_000n]);
const NO_WAIT = new BigInt64Array(2);
const BUFFER = new Uint8Array(65536);
const ENCODER = new TextEncoder();
/** A killed program is gone almost at once, unless it is stuck on a disk. */
const MOST_BRIEF_WAITS_TO_DIE = 50;
const MOST_MS_TO_DIE = 2000;

function isReadable(fd: number, wait: BigInt64Array<ArrayBuffer>): boolean {
  const request = new Int32Array([fd, POLLIN]);
  return libc.ppoll(request, 1n, wait, null) > 0 && (request[1] >> 16 & POLLIN) !== 0;
}

function exitOf(status: number): Exit {
  const signal = status & 0x7f;
  return signal === 0 ? { kind: "exited", status: status >> 8 & 0xff } : killedBy(signal);
}

export class LinuxChild implements Child {
  readonly pid: number;
  readonly #reader: ActivityReader;
  #channel: Channel;
  #unsent: Uint8Array = new Uint8Array();
  #exit?: Exit;
  #hasPrinted = false;

  constructor(request: SpawnRequest) {
    ({ pid: this.pid, channel: this.#channel } = spawn(request));
    const { options, releaseTimers } = request;
    this.#reader = new ActivityReader(this.pid, this.#channel.theirInput, options, releaseTimers);
  }

  read(): Uint8Array | undefined {
    const length = libc.read(this.#channel.output, BUFFER, BigInt(BUFFER.length));
    this.#hasPrinted ||= length > 0;
    return length > 0 ? BUFFER.subarray(0, length) : undefined;
  }

  readErrors(): Uint8Array | undefined {
    const { errors } = this.#channel;
    const length = errors === undefined ? 0 : libc.read(errors, BUFFER, BigInt(BUFFER.length));
    return length > 0 ? BUFFER.subarray(0, length) : undefined;
  }

  write(text: string): void {
    this.#unsent = concatBytes([this.#unsent, ENCODER.encode(text)]);
    this.#send();
  }

  endInput(): void {
    if (this.#channel.terminalPath) return this.write("\x04");
    libc.close(this.#channel.input);
    this.#channel = { ...this.#channel, input: -1 };
  }

  interrupt(): string {
    const isTerminal = this.#channel.terminalPath !== undefined;
    const flags = this.#localFlags();
    if (isTerminal && !(flags & ISIG)) {
      this.write("\x03");
      return "";
    }
    // The terminal would signal first and echo after, in a race with what the program then prints.
    const foreground = libc.tcgetpgrp(this.#channel.input);
    libc.kill(-(foreground > 0 ? foreground : this.pid), constants.signals.SIGINT);
    return flags & ECHO ? "^C" : "";
  }

  takesKeys(): boolean {
    return this.#channel.terminalPath !== undefined && !(this.#localFlags() & ICANON);
  }

  hidesInput(): boolean {
    return (this.#localFlags() & (ICANON | ECHO)) === ICANON;
  }

  /** The kernel lets one reader at a time into a terminal, so even a read of no bytes then fails. */
  isBeingRead(): boolean {
    const { terminalPath = "" } = this.#channel;
    const fd = libc.open(cString(terminalPath), O_RDONLY | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    const isTaken = fd >= 0 && libc.read(fd, BUFFER, 0n) < 0;
    libc.close(fd);
    return isTaken;
  }

  activity(): Activity | "listening" {
    this.#send();
    // Until it has taken the last input, a program still looks as if it were asking for that.
    const wasPending = this.#isInputPending();
    const activity = this.#reader.activity(this);
    if (!wasPending) return activity;
    const isAtRest = activity === "asking" || activity === "resting";
    return isAtRest && this.#isInputPending() ? "resting" : "busy";
  }

  firstTimer(): HeldTimer | undefined {
    return this.#reader.firstTimer;
  }

  wasBlind(): boolean {
    return this.#reader.wasBlind;
  }

  programs(): string[] {
    return [...this.#reader.processes()].flatMap((pid) => {
      try {
        return Deno.readLinkSync(`/proc/${pid}/exe`);
      } catch {
        return [];
      }
    });
  }

  exit(): Exit | undefined {
    const status = new Int32Array(1);
    if (!this.#exit && libc.waitpid(this.pid, status, WNOHANG) === this.pid) {
      this.#exit = exitOf(status[0]);
      libc.kill(-this.pid, constants.signals.SIGKILL);
    }
    return this.#exit;
  }

  briefWait(): void {
    isReadable(this.#channel.output, this.#hasPrinted ? BRIEF_WAIT : FIRST_WAIT);
  }

  async close(): Promise<void> {
    if (!this.#exit) {
      // A child may have left the group, and may lead another.
      for (const pid of [this.pid, ...this.#reader.processes()]) {
        libc.kill(-pid, constants.signals.SIGKILL);
        libc.kill(pid, constants.signals.SIGKILL);
      }
    }
    this.#reader.close();
    closeChannel(this.#channel);
    for (let waits = 0; waits < MOST_BRIEF_WAITS_TO_DIE && !this.exit(); waits++) {
      isReadable(-1, BRIEF_WAIT);
    }
    for (let ms = 0; ms < MOST_MS_TO_DIE && !this.exit(); ms++) {
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
  }

  #send(): void {
    if (this.#unsent.length === 0) return;
    const unsent = this.#unsent as Uint8Array<ArrayBuffer>;
    const sent = libc.write(this.#channel.input, unsent, BigInt(unsent.length));
    this.#unsent = unsent.subarray(this.#channel.input < 0 ? unsent.length : Math.max(sent, 0));
  }

  /** Polling a terminal also makes the kernel deliver what is on its way. */
  #isInputPending(): boolean {
    if (this.#channel.isInputFile) return false;
    return this.#unsent.length > 0 || isReadable(this.#channel.theirInput, NO_WAIT);
  }

  #localFlags(): number {
    return terminalFlags(this.#channel.theirInput)[3];
  }
}
