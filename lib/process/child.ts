import { constants } from "node:os";
import type { Size } from "../core/host.ts";
import type { Exit } from "./stop.ts";

/** `idle` means that we cannot tell. It counts as asking once it has printed nothing for a while. */
export type Activity = "busy" | "asking" | "idle";

export interface SpawnRequest {
  /** Its first word is an absolute path. */
  readonly command: readonly string[];
  readonly folder: string;
  readonly env: Readonly<Record<string, string>>;
  readonly terminal?: Size;
  /** Whether its memory should lie at the same addresses in every run. */
  readonly fixedAddresses: boolean;
}

/** A started program, as an operating system shows it. Only `briefWait` blocks. */
export interface Child {
  /** The next bytes that it printed, if there are any. They last until the next call. */
  read(): Uint8Array | undefined;
  write(text: string): void;
  /** Ctrl-D on a terminal. A pipe is closed. */
  endInput(): void;
  /** Ctrl-C. It returns the echo, which the caller must show. */
  interrupt(): string;
  /** Whether it takes each key as it is pressed, and not whole lines. */
  takesKeys(): boolean;
  activity(): Activity;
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
