import { constants } from "node:os";
import { concatBytes } from "../../core/lines.ts";
import type { Activity, Child, HeldTimer, SpawnRequest } from "../child.ts";
import type { Exit } from "../stop.ts";
import { ActivityReader } from "./activity.ts";
import {
  cString,
  isReadable,
  libc,
  NO_WAIT,
  O_CLOEXEC,
  O_NOCTTY,
  O_NONBLOCK,
  O_RDONLY,
  whenReadable,
} from "./libc.ts";
import { ownProcess, type Process } from "./process.ts";
import { type Channel, closeChannel, openChannel, terminalFlags } from "./spawn.ts";

const ISIG = 0x1;
const ICANON = 0x2;
const ECHO = 0x8;
const BRIEF_WAIT = new BigInt64Array([0n, 40_000n]);
/** Until its first output a program is most likely still starting, and looking would only slow it. */
const FIRST_WAIT = new BigInt64Array([0n, 2_000_000n]);
const BUFFER = new Uint8Array(65536);
const ENCODER = new TextEncoder();

function readFrom(fd: number): Uint8Array | undefined {
  const length = fd < 0 ? 0 : libc.read(fd, BUFFER, BigInt(BUFFER.length));
  return length > 0 ? BUFFER.subarray(0, length) : undefined;
}

export class LinuxChild implements Child {
  readonly #process: Process;
  readonly #reader: ActivityReader;
  readonly #hasInputFile: boolean;
  #channel: Channel;
  #unsent: Uint8Array = new Uint8Array();
  #hasPrinted = false;

  /** `launch` is for a program that someone else starts for us. */
  constructor(
    request: SpawnRequest,
    launch: (channel: Channel) => Process = (channel) => ownProcess(request, channel),
  ) {
    this.#channel = openChannel(request);
    try {
      this.#process = launch(this.#channel);
    } catch (error) {
      closeChannel(this.#channel);
      throw error;
    }
    this.#hasInputFile = request.inputFile !== undefined;
    this.#reader = new ActivityReader(this.#process, this.#channel.theirs[0], request);
  }

  get pid(): number {
    return this.#process.root;
  }

  read(): Uint8Array | undefined {
    const bytes = readFrom(this.#channel.output);
    this.#hasPrinted ||= bytes !== undefined;
    return bytes;
  }

  readErrors(): Uint8Array | undefined {
    return readFrom(this.#channel.errors);
  }

  write(text: string): void {
    const bytes = ENCODER.encode(text);
    this.#unsent = this.#unsent.length === 0 ? bytes : concatBytes([this.#unsent, bytes]);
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
    const [leader = this.pid] = this.#reader.processes();
    libc.kill(-(foreground > 0 ? foreground : leader), constants.signals.SIGINT);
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
    return this.#reader.programs();
  }

  exit(): Exit | undefined {
    return this.#process.exit();
  }

  briefWait(): void {
    isReadable(this.#news(), this.#hasPrinted ? BRIEF_WAIT : FIRST_WAIT);
  }

  /** Waits for output or for a supervisor's word, or for so long, and leaves this thread free. */
  longWait(ms: number): Promise<void> {
    return whenReadable(this.#news(), ms);
  }

  async close(): Promise<void> {
    const killed = this.#process.kill(() => this.#reader.processes());
    this.#reader.close();
    closeChannel(this.#channel);
    await killed;
  }

  #news(): number[] {
    return [this.#channel.output, this.#channel.errors, this.#process.supervisor?.fd ?? -1];
  }

  #send(): void {
    if (this.#unsent.length === 0) return;
    const unsent = this.#unsent as Uint8Array<ArrayBuffer>;
    const sent = libc.write(this.#channel.input, unsent, BigInt(unsent.length));
    this.#unsent = unsent.subarray(this.#channel.input < 0 ? unsent.length : Math.max(sent, 0));
  }

  /** Polling a terminal also makes the kernel deliver what is on its way. */
  #isInputPending(): boolean {
    if (this.#hasInputFile) return false;
    return this.#unsent.length > 0 || isReadable([this.#channel.theirs[0]], NO_WAIT);
  }

  #localFlags(): number {
    return terminalFlags(this.#channel.theirs[0])[3];
  }
}
