// One run under the driver, as a transcript of format 2 or 3 sees it. Recording and replaying share it,
// so that both make the same golden.

import { concatBytes } from "../../core/lines.ts";
import { MB } from "../../hosts/files.ts";
import { LARGEST_FILE_MB } from "../../hosts/memory.ts";
import type { IsReady, Running } from "../../driver/driver.ts";
import type { Emulator, View } from "../../driver/screen/emulator.ts";
import type { Stop } from "../../driver/stop.ts";
import { escapeWildcards } from "../compare/wildcard.ts";
import { charactersOf } from "../transcript/keys.ts";
import type { Passwords } from "../transcript/passwords.ts";
import { goneLines, labelOf, screenText } from "../transcript/screens.ts";
import type { Cue, DrivenSettings } from "../transcript/settings.ts";
import { type TranscriptInput, typedText } from "../transcript/transcript.ts";
import { type Field, watchField } from "./field.ts";
import { Masks } from "./masks.ts";
import { shows } from "./wait.ts";

/** The most that a program may print after one input. */
export const MOST_OUTPUT_MB = 16;
/** Awaited text may be only the first part of a screen. The rest has come after this much quiet. */
const DRAWN_AFTER_MS = 50;
const LONGEST_DRAWING_MS = 250;
const STILL_AFTER_MS = 1500;
const AT_ONCE = { until: () => true };
const ENCODER = new TextEncoder();

export interface SessionOptions {
  /** The folder that a golden calls `.`, if that is not the current one. */
  readonly folder?: string;
  readonly passwords?: Passwords;
  /** Keeps screens even if the transcript's golden has none. */
  readonly keepsScreens?: boolean;
  /** Ends as a timeout where no cue says when to type, and the program is not seen to ask. */
  readonly mustRest?: boolean;
}

export class DrivenSession {
  /** For each input, how many bytes had been shown before it. */
  readonly readAt: number[] = [];
  /** The screen before each input and at the end, if they are kept. */
  readonly screens: string[] = [];
  /** For each input, if screens are kept. */
  readonly fields: Field[] = [];
  readonly masks: Masks;
  readonly cues: Map<number, Cue>;
  stop: Stop = { kind: "waiting" };
  /** The `# wait:` whose text never came. */
  missed?: Cue["waits"][number];
  /** Whether the last thing that the program was given is the end of its input. */
  hasAllInput = false;
  /** Whether `hasRedrawn` has been true before any input, or at the end. */
  hasEverRedrawn = false;
  readonly #running: Running;
  readonly #emulator?: Emulator;
  readonly #keepsScreens: boolean;
  readonly #mustRest: boolean;
  readonly #passwords: Passwords;
  readonly #pieces: Uint8Array[] = [];
  #length = 0;
  /** The unfinished last line. It is escaped only when whole, since `[..]` may come in pieces. */
  #open = "";
  #beforeInput = { pieces: 0, length: 0, open: "", written: 0 };
  #lastInput?: TranscriptInput;
  #finishField?: ReturnType<typeof watchField>;

  private constructor(
    running: Running,
    { cues, golden = "text" }: DrivenSettings,
    { folder = Deno.cwd(), passwords = new Map(), keepsScreens, mustRest }: SessionOptions,
    emulator?: Emulator,
  ) {
    this.#running = running;
    this.#emulator = emulator;
    this.#keepsScreens = keepsScreens ?? golden !== "text";
    this.#mustRest = mustRest ?? false;
    this.#passwords = passwords;
    this.masks = new Masks(running.folder, folder, passwords);
    this.cues = new Map(cues);
  }

  static async open(
    running: Running,
    settings: DrivenSettings,
    options: SessionOptions,
  ): Promise<DrivenSession> {
    const hasScreen = settings.format > 2 && settings.terminal;
    const emulator = hasScreen ? await running.screen.emulator() : undefined;
    return new this(running, settings, options, emulator);
  }

  get isWaiting(): boolean {
    return this.stop.kind === "waiting" && !this.missed;
  }

  get isTooLong(): boolean {
    return this.#length + this.#open.length > LARGEST_FILE_MB * MB;
  }

  get hasRedrawn(): boolean {
    return this.#emulator?.hasRedrawn ?? false;
  }

  /** The window, after the masks. Only format 3 has one, on a terminal. */
  view(): View {
    const { rows, cursor } = this.#emulator?.view() ??
      { rows: [], cursor: { row: 0, column: 0, isShown: false } };
    return { rows: this.#masked(rows), cursor };
  }

  /** Where a `# wait:` looks: a full screen, or else what has come since the last input's echo. */
  newLines(): readonly string[] {
    if (this.#running.isFullScreen) return this.view().rows;
    const text = this.#running.peek();
    const echo = this.#emulator && typeof this.#lastInput === "string"
      ? this.#lastInput.trimEnd()
      : "";
    return this.masks.apply(text.slice(text.startsWith(echo) ? echo.length : 0)).split("\n");
  }

  /** Waits for the program. What it shows is not kept until `keep`. */
  async watch(hurry?: IsReady, afterMs?: number): Promise<void> {
    this.stop = await this.#running.settle(hurry, { afterMs });
    // The driver counts within one wait, and a live session makes many.
    const printed = this.#running.screen.written - this.#beforeInput.written;
    if (hurry && this.isWaiting && printed > MOST_OUTPUT_MB * MB) this.stop = { kind: "flood" };
  }

  /** Waits for the moment of the next input. */
  async watchForCue(): Promise<void> {
    const { afterMs, waits = [], isAtOnce } = this.cues.get(this.readAt.length) ?? {};
    if (waits.length === 0 && !isAtOnce) {
      await this.watch(undefined, afterMs);
      if (this.#mustRest && this.#running.activity === "idle") this.stop = { kind: "timeout" };
      return;
    }
    const unseen = [...waits];
    const startedAt = performance.now();
    const until = (): boolean => {
      // Once nothing more is likely to come, older text on the screen counts too.
      const isStill = this.#emulator && this.#running.activity === "asking" &&
        performance.now() - startedAt > STILL_AFTER_MS;
      const lines = [...this.newLines(), ...isStill ? this.view().rows : []];
      while (unseen.length > 0 && shows(lines, unseen[0].text)) unseen.shift();
      return unseen.length === 0;
    };
    this.stop = await this.#running.settle(undefined, { afterMs, until });
    if (!until()) this.missed = unseen[0];
    else if (this.isWaiting && this.#running.activity === "idle") {
      const deadline = performance.now() + LONGEST_DRAWING_MS;
      await this.watch((quietMs) => quietMs > DRAWN_AFTER_MS || performance.now() > deadline);
    }
  }

  /** Gives a whole input, and waits for the moment of the next. */
  async give(input: TranscriptInput): Promise<void> {
    const cue = this.cues.get(this.readAt.length);
    this.beginInput();
    this.endInput(input);
    if (typeof input === "string") this.#running.type(input);
    else {
      // Under a cue the program may never come to rest, so each key follows once the last is taken.
      const isCued = cue?.afterMs !== undefined || cue?.waits.length || cue?.isAtOnce;
      const keys = input.keys.flatMap((key) => [...this.#passwords.get(key) ?? [key]]);
      for (const [index, key] of keys.entries()) {
        if (index > 0) this.stop = await this.#running.settle(undefined, isCued ? AT_ONCE : {});
        if (!this.isWaiting) return;
        this.send(key, index > 0);
      }
    }
    await this.watchForCue();
  }

  /** Says what the input was. While a person types, that is known only at its end. */
  endInput(input: TranscriptInput): void {
    this.#lastInput = input;
    if (this.#isHidden) this.masks.addHiddenInput(typedText(input));
  }

  beginInput(): void {
    this.readAt.push(this.#length + ENCODER.encode(this.#open).length);
    const { written } = this.#running.screen;
    this.#beforeInput = {
      pieces: this.#pieces.length,
      length: this.#length,
      open: this.#open,
      written,
    };
    this.hasAllInput = false;
    if (this.#keepsScreens) this.#finishField = watchField(this.#running, this.view());
  }

  /** With the field of an input that has been given, and whose answer is not yet kept. */
  fieldsSoFar(): Field[] {
    const unkept = this.fields.length < this.readAt.length && this.#finishField?.("", true);
    return unkept ? [...this.fields, unkept] : this.fields;
  }

  /** Ends the session as it stood before its last input. */
  takeBackInput(): void {
    ({ pieces: this.#pieces.length, length: this.#length, open: this.#open } = this.#beforeInput);
    this.cues.delete(this.readAt.length);
    this.readAt.pop();
    this.fields.splice(this.readAt.length);
    this.screens.splice(this.readAt.length + 1);
    this.stop = { kind: "waiting" };
  }

  /** Sends one key of an input. */
  send(key: string, continues: boolean): void {
    const characters = charactersOf(key, this.#running.wantsApplicationKeys)!;
    this.hasAllInput = characters === "\x04";
    this.#running.send(characters, { continues });
  }

  /** Keeps and returns what was shown. It is called once before each input, and at the end. */
  keep(): string {
    const emulator = this.#keepsScreens ? this.#emulator : undefined;
    const hasRedrawn = (emulator || this.#hasTypedPassword) ? this.hasRedrawn : false;
    this.hasEverRedrawn ||= hasRedrawn;
    const taken = this.#running.take();
    // What was drawn on the way may show a password in parts, which no mask would find.
    const shown = hasRedrawn && this.#hasTypedPassword
      ? `\n${this.#emulator?.view().rows.join("\n").trimEnd()}`
      : taken;
    if (emulator) {
      const { rows, cursor } = emulator.view();
      const label = this.masks.apply(labelOf(this.#lastInput, this.#isHidden));
      const gone = this.#masked(goneLines(shown, rows));
      const styled = this.#masked(emulator.styledRows());
      this.screens.push(escapeWildcards(screenText(label, gone, styled, cursor)));
      const [before, after] = this.screens.slice(-2).map((screen) => screen.replace(/.*/, ""));
      const repainted = hasRedrawn ? this.view() : undefined;
      const field = this.#finishField?.(shown, before === after, repainted);
      if (field) this.fields.push(field);
    }
    this.#add(shown);
    return shown;
  }

  /** Ends a pipe's input. A program that then asks for ever has simply come to the end of its run. */
  async closePipe(): Promise<void> {
    this.send("ctrl-d", false);
    await this.watch();
    const shown = this.#running.take();
    const once = this.stop.kind === "flood" ? withoutEndlessRepeats(shown) : undefined;
    if (once !== undefined) this.stop = { kind: "waiting" };
    this.#add(once ?? shown);
  }

  /** All that was shown, as a golden holds it. */
  text(): Uint8Array {
    return concatBytes([...this.#pieces, this.#encode(this.#open)]);
  }

  get #hasTypedPassword(): boolean {
    const input = this.#lastInput;
    return typeof input === "object" && input.keys.some((key) => this.#passwords.has(key));
  }

  get #isHidden(): boolean {
    return this.cues.get(this.readAt.length - 1)?.isHidden === true;
  }

  #add(text: string): void {
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) {
      this.#pieces.push(this.#encode(this.#open + text.slice(0, end)));
      this.#length += this.#pieces.at(-1)!.length;
      this.#open = "";
    }
    this.#open += text.slice(end);
  }

  #encode(text: string): Uint8Array {
    return ENCODER.encode(escapeWildcards(this.masks.apply(text)));
  }

  /** The rows are masked together, since a password may have wrapped. */
  #masked(rows: readonly string[]): string[] {
    return rows.length === 0 ? [] : this.masks.apply(rows.join("\n")).split("\n");
  }
}

const SAMPLE = 8192;
/** A flood is cut anywhere, even within a character or an escape code. */
const IGNORED_END = 64;

/** A flood with one turn of its loop left in, or undefined if it does not end in a loop. */
export function withoutEndlessRepeats(flood: string): string | undefined {
  const sampleAt = flood.length - IGNORED_END - SAMPLE;
  if (sampleAt <= SAMPLE) return undefined;
  const nearby = flood.slice(sampleAt - SAMPLE, sampleAt + SAMPLE - 1);
  const found = nearby.lastIndexOf(flood.slice(sampleAt, sampleAt + SAMPLE));
  if (found < 0) return undefined;
  const period = SAMPLE - found;
  let start = sampleAt;
  while (start > 0 && flood[start - 1] === flood[start - 1 + period]) start--;
  return flood.slice(0, start + period);
}
