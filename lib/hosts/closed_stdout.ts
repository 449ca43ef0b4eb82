import { OutputClosed } from "../core/errors.ts";
import type { ProcessHost } from "./process.ts";

/** Goes on in silence once stdout is closed, so that `replay | head` still gives a true status. */
export function ignoreClosedStdout(host: ProcessHost): ProcessHost {
  function ignoreClosed(error: unknown): void {
    if (!(error instanceof OutputClosed)) throw error;
  }
  const quietly = <Input>(action: (input: Input) => void) => (input: Input): void => {
    try {
      action(input);
    } catch (error) {
      ignoreClosed(error);
    }
  };
  return {
    ...host,
    write: quietly(host.write),
    warn: quietly(host.warn),
    pause: () => host.pause().catch(ignoreClosed),
  };
}
