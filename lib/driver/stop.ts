// How another program stopped, and the words for it. Each wording follows the program's name.

/** How long another program may take over one answer, unless `--timeout` says otherwise. */
export const USUAL_TIMEOUT_SECONDS = 10;

/** The process is gone. */
export type Exit =
  | { readonly kind: "exited"; readonly status: number }
  /** `limit` is the limit of its confinement for which we killed it, such as "32 processes". */
  | { readonly kind: "killed"; readonly signal: string; readonly limit?: string };

/** A timeout or a flood names its limit where the user should be told of it. */
export type Stop =
  | Exit
  | { readonly kind: "waiting" }
  | { readonly kind: "timeout"; readonly seconds?: number }
  | { readonly kind: "flood"; readonly megabytes?: number };

export function isSuccess(stop: Stop): boolean {
  return stop.kind === "exited" && stop.status === 0;
}

export function describeStop(stop: Stop): string {
  switch (stop.kind) {
    case "exited":
      return `exited with status ${stop.status}`;
    case "killed":
      return stop.limit ? `went past the limit of ${stop.limit}` : `was killed by ${stop.signal}`;
    case "waiting":
      return "still asked for input";
    case "timeout":
      return stop.seconds === undefined
        ? "hung: it neither asked for input nor ended"
        : `timed out after ${stop.seconds} s`;
    case "flood":
      return stop.megabytes === undefined
        ? "printed without end"
        : `printed over ${stop.megabytes} MB`;
  }
}

/** A crash, hang or flood, for the program's author. Any exit status is a normal end. */
export function describeAbnormalStop(stop: Stop): string | undefined {
  if (stop.kind === "exited" || stop.kind === "waiting") return undefined;
  return stop.kind === "killed" && !stop.limit ? `crashed (${stop.signal})` : describeStop(stop);
}

/** The limit that stopped a tool such as a compiler, if one did. */
export function describeLimitReached(stop: Stop): string | undefined {
  if (stop.kind === "killed") return describeStop(stop);
  if (stop.kind === "timeout") return `ran for over ${stop.seconds} s`;
  return stop.kind === "flood" ? describeStop({ kind: "flood" }) : undefined;
}
