import { constants } from "node:os";
import type { Size } from "../core/host.ts";
import type { DriverOptions } from "./options.ts";
import type { Exit } from "./stop.ts";

/**
 * `resting` means that all of it is blocked, and none of it on the input. `idle` means that we
 * cannot tell. It counts as asking once it has printed nothing for a while.
 */
export type Activity = "busy" | "resting" | "asking" | "idle";

/** A longer timer is taken to be the runtime's own, and not a pause in the program. */
export const LONGEST_PAUSE_MS = 4000;

/** A wait that lasts until the pinned clock has reached `dueNs`, and its thread is woken. */
export interface HeldTimer {
  readonly dueNs: number;
  wake(): void;
}

export interface SpawnRequest {
  /** Its first word is an absolute path. */
  readonly command: readonly string[];
  readonly folder: string;
  readonly env: Readonly<Record<string, string>>;
  readonly terminal?: Size;
  /** Whether its memory should lie at the same addresses in every run. */
  readonly fixedAddresses?: boolean;
  /** A file that is its whole standard input. Its stderr is then kept apart. Only on Linux. */
  readonly inputFile?: string;
  readonly options: DriverOptions;
  /** Has a pin hold no more timers. It is called if they cannot be seen. */
  readonly releaseTimers?: () => void;
}

/** A started program, as an operating system shows it. Only `briefWait` blocks. */
export interface Child {
  readonly pid?: number;
  /** The next bytes that it printed, if there are any. They last until the next call. */
  read(): Uint8Array | undefined;
  /** The same for stderr, where that is kept apart. */
  readErrors(): Uint8Array | undefined;
  write(text: string): void;
  /** Ctrl-D on a terminal. A pipe is closed. */
  endInput(): void;
  /** Ctrl-C. It returns the echo, which the caller must show. */
  interrupt(): string;
  /** Whether it takes each key as it is pressed, and not whole lines. */
  takesKeys(): boolean;
  /** Whether it takes lines without showing them, as for a password. */
  hidesInput(): boolean;
  /** `listening` means that its main thread waits for input while another thread runs. */
  activity(): Activity | "listening";
  /** The one that runs out first, as of the last `activity`. */
  firstTimer(): HeldTimer | undefined;
  /** Whether the system has kept from us what the program waits for. */
  wasBlind(): boolean;
  /** The files of the programs that it is running now. */
  programs(): string[];
  exit(): Exit | undefined;
  /** Waits for output, for far less time than any timer would. */
  briefWait(): void;
  /** Kills it and its children, and frees what it held. */
  close(): Promise<void>;
}

export function killedBy(number: number): Exit {
  const name = Object.entries(constants.signals).find(([, value]) => value === number)?.[0];
  return { kind: "killed", signal: name ?? `SIG${number}` };
}
