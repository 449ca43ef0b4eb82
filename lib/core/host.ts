/**
 * All that a game knows of the world. A real process is one host and a replay is another.
 *
 * A game is handed its host and never builds one. Your own game may rely on `ask`, `write`, `warn`,
 * `now` and `seed`; the other members serve this package's games and may change.
 */
export interface Host {
  /**
   * Prints the prompt and reads a line, without the blanks around it. The end of input is null.
   * `compose` makes the line out of key presses, in place of the terminal's own line editing.
   */
  ask(prompt: string, compose?: () => Promise<string | null>): Promise<string | null>;
  /** Prints to stdout. */
  write(data: string | Uint8Array): void;
  /** Prints one line to stderr. */
  warn(message: string): void;
  /** Milliseconds since 1970, UTC. */
  now(): number;
  /**
   * Settles the seed for `randomSeeded` as a game starts: the chosen one, else the `--seed` of the
   * game's arguments, else a fresh one. A replay refuses to draw a fresh one.
   */
  seed(chosen?: bigint): bigint;
  /**
   * The score log at that path, or else the player's usual one. With a `sibling`, such as "daily",
   * it is the log of that name beside the score log. @internal
   */
  openLog(path?: string, sibling?: string): Log;
  /** Shows what was written and lets Ctrl-C through. Long work calls it often. @internal */
  pause(): Promise<void>;
  /** What the user typed to start the program, for examples in messages. @internal */
  readonly command: string;
  /** Present when stdout is a terminal. @internal */
  readonly terminal?: Terminal;
}

/** A game: it plays through its host and returns its exit status, where nothing means 0. */
export type Game = (args: string[], host: Host) => Promise<number | void> | number | void;

/** A file of lines that only grows. */
export interface Log {
  readonly name: string;
  exists(): Promise<boolean>;
  /** The bytes so far. A log that does not exist yet has none. */
  read(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** Resolves once the whole line is safely stored. */
  append(line: string): Promise<void>;
}

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Terminal {
  readonly colour: boolean;
  /** It knows no escape codes, so it has no colour and no keyboard, and games play in lines. */
  readonly isDumb?: boolean;
  size(): Size;
  /** Present when stdin is a terminal too. */
  readonly keyboard?: Keyboard;
}

/** Hides a full screen while a shell or an urgent message needs the terminal, and shows it again. */
export interface ScreenControl {
  hide(): void;
  /** Draws all of it again, whatever was done to the terminal. */
  restore(): void;
}

/** What a full-screen program needs beyond lines of text. */
export interface Keyboard {
  /**
   * The next bytes typed. There are none if `timeoutMs` passes first. Null
   * means that the terminal has gone, or that the keys were released in the meantime.
   */
  read(timeoutMs?: number): Promise<Uint8Array | null>;
  /** Puts bytes back, for the next screen or prompt. */
  unread(bytes: Uint8Array): void;
  /**
   * Delivers keys one by one until the returned function is called. `onRelease` runs then, or
   * when the process ends first, however it ends.
   */
  capture(onResize: () => void, onRelease: () => void, screen?: ScreenControl): () => void;
  /** Does what Ctrl-C does when keys are not captured. */
  interrupt(): Promise<never>;
}

export type InteractiveHost = Host & { terminal: Terminal & { keyboard: Keyboard } };

export function isInteractive(host: Host): host is InteractiveHost {
  return host.terminal?.keyboard !== undefined;
}

/** How a player is told of a seed that was drawn. The seed follows. */
export const SEED_ADVICE = "To play this game again, add --seed";

/** The same host, except that it never repeats a warning. */
export function warningOnce(host: Host): Host {
  const given = new Set<string>();
  return {
    ...host,
    warn(message) {
      if (!given.has(message)) host.warn(message);
      given.add(message);
    },
  };
}
