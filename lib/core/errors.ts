/** The exit statuses that every command shares. */
export const STATUS = { ok: 0, failed: 1, unusable: 2, interrupted: 130 } as const;

/** Wrong arguments or an unusable file. Its message is all that the user sees. */
export class UserError extends Error {
  /** `lines` are printed below the message, as a compiler's own are. */
  constructor(message: string, readonly lines: readonly string[] = []) {
    super(message);
  }
}

/** Whoever was reading stdout has gone, as after `| head -1`. */
export class OutputClosed extends Error {}

/** Why something failed, without the error number and system call that Deno appends. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  if (message.startsWith("Requires all access")) {
    return "Deno keeps programs away from this special file";
  }
  return message.replace(/ \(os error \d+\).*/s, "");
}

/** Handles a `UserError` that should not stop the program, by making it a warning. */
export function warnOf(host: { warn(message: string): void }): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof UserError)) throw error;
    host.warn(`Warning: ${error.message}`);
    return undefined;
  };
}
