import { OutputClosed, STATUS, UserError } from "../core/errors.ts";
import { wantsHelp } from "../core/args.ts";
import type { ProcessHost } from "../hosts/process.ts";
import { type Games, helpText } from "../core/program.ts";
import { MANUAL, readOptions } from "./options.ts";
import { findTranscripts } from "./transcript/paths.ts";
import { execRunner } from "./exec.ts";
import { gameRunner } from "./run.ts";
import { show } from "./show.ts";
import { runSuite } from "./suite.ts";

/** Goes on in silence once stdout is closed, so that `replay | head` still gives a true status. */
function outlastingStdout(host: ProcessHost): ProcessHost {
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

/** The `replay` command. `usualFolder` is what it runs when no path is given. */
export async function replay(
  args: string[],
  processHost: ProcessHost,
  games: Games,
  usualFolder: string,
): Promise<number | void> {
  const host = outlastingStdout(processHost);
  if (wantsHelp(args)) return host.write(helpText(MANUAL, host.command));
  const options = await readOptions(args);
  const paths = options.paths.length > 0 ? options.paths : [usualFolder];
  const { transcripts, orphans, errors } = findTranscripts(paths);
  errors.forEach((error) => host.warn(`replay: ${error}`));
  orphans.forEach((golden) => host.warn(`Warning: ${golden} has no transcript`));
  if (transcripts.length === 0) {
    throw new UserError(`no transcript found: there is no .txt file in ${paths.join(", ")}`);
  }

  const terminal = options.action === "show" && host.terminal
    ? { ...host.terminal, keyboard: undefined }
    : undefined;
  const runner = options.exec
    ? execRunner(options.exec, games, host.lifetime)
    : gameRunner(games, { pause: host.pause, terminal });
  if (options.action === "show") {
    return await show(transcripts, runner, options, host);
  }
  const status = await runSuite(transcripts, runner, options, host);
  return errors.length > 0 ? STATUS.unusable : status;
}
