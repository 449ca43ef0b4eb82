/**
 * The ways in which the driver has been improved since the first recordings. A stored transcript
 * replays with the options that it was recorded with, so the meaning of each must never change.
 */
export interface DriverOptions {
  /**
   * Under a pin, timers run out only when the driver moves the clock, and processor time gains no
   * waiting. Otherwise timers keep real time, and only the sleeps of a lone thread are skipped.
   */
  readonly holdsTimers: boolean;
  /** A program that also waits on a TCP or UDP socket may not be asking for input. */
  readonly noticesSockets: boolean;
  /** A thread that a signal or a debugger has stopped is at rest, and not busy. */
  readonly countsStoppedAsResting: boolean;
  /** While the main thread listens, its other threads get a second to come to rest. */
  readonly waitsForOtherThreads: boolean;
  /** A question to the terminal, such as where the cursor is, is answered before any timer runs. */
  readonly answersTerminalFirst: boolean;
  /** A full screen that never stops redrawing still gets its input. */
  readonly interruptsFullScreens: boolean;
  /** Characters are as wide as Unicode has them today. In version 6 an emoji took one cell. */
  readonly usesCurrentWidths: boolean;
  /** A hyperlink is not shown as underlined. */
  readonly ignoresLinks: boolean;
}

export const CURRENT_OPTIONS: DriverOptions = {
  holdsTimers: true,
  noticesSockets: true,
  countsStoppedAsResting: true,
  waitsForOtherThreads: true,
  answersTerminalFirst: true,
  interruptsFullScreens: true,
  usesCurrentWidths: true,
  ignoresLinks: true,
};

/** The driver as it was at first. */
export const ORIGINAL_OPTIONS: DriverOptions = {
  holdsTimers: false,
  noticesSockets: false,
  countsStoppedAsResting: false,
  waitsForOtherThreads: false,
  answersTerminalFirst: false,
  interruptsFullScreens: false,
  usesCurrentWidths: false,
  ignoresLinks: false,
};
