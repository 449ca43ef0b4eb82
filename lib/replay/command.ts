import { STATUS, UserError } from "../core/errors.ts";
import { wantsHelp } from "../core/args.ts";
import { loadLate } from "../core/late.ts";
import { resolveCommand } from "../process/command.ts";
import { demandAllAccess } from "../process/permission.ts";
import type { Lifetime } from "../hosts/lifetime.ts";
import type { ProcessHost } from "../hosts/process.ts";
import { type Games, helpText } from "../core/program.ts";
import { MANUAL, readOptions } from "./options.ts";
import { outlastingStdout } from "../hosts/closed_stdout.ts";
import { findTranscripts } from "./transcript/paths.ts";
import { type ExecOptions, execRunner } from "./exec.ts";
import { gameRunner, type Runner } from "./run/game.ts";
import { show } from "./show.ts";
import { runSuite } from "./suite.ts";

const PAUSE_EVERY_MS = 50;

/** A pause sends the output, which for each line would take longer than one of our games does. */
function seldomPausing(host: ProcessHost): ProcessHost {
  let last = performance.now();
  return {
    ...host,
    async pause() {
      if (performance.now() - last < PAUSE_EVERY_MS) return;
      await host.pause();
      last = performance.now();
    },
  };
}

/** Format 1 needs neither the driver's code nor its permissions. */
function programRunner(exec: ExecOptions, games: Games, lifetime: Lifetime): Runner {
  const onPipes = execRunner(exec, games, lifetime);
  return async (transcript) => {
    if (!transcript.settings) return await onPipes(transcript);
    demandAllAccess();
    const program = { ...exec, command: resolveCommand(exec.command) };
    const driven = await loadLate<typeof import("./run/format2.ts")>(import.meta, "./run/format2");
    return await driven.play(transcript, program, lifetime);
  };
}

/** The `replay` command. `usualFolder` is what it runs when no path is given. */
export async function replay(
  args: string[],
  processHost: ProcessHost,
  games: Games,
  usualFolder: string,
): Promise<number | void> {
  if (wantsHelp(args)) return processHost.write(helpText(MANUAL, processHost.command));
  const options = await readOptions(args);
  const host = outlastingStdout(options.exec ? processHost : seldomPausing(processHost));
  for (const flag of options.idleFlags) host.warn(`Warning: ${flag} has no effect here`);
  const paths = options.paths.length > 0 ? options.paths : [usualFolder];
  const { transcripts, orphans, upwardLinks, errors } = findTranscripts(paths);
  errors.forEach((error) => host.warn(`replay: ${error}`));
  orphans.forEach((golden) => host.warn(`Warning: ${golden} has no transcript`));
  for (const link of upwardLinks) {
    host.warn(`Warning: ${link} is a link to a folder above this one, so it was not searched`);
  }
  if (transcripts.length === 0) {
    throw new UserError(`no transcript found: there is no .txt file in ${paths.join(", ")}`);
  }

  const terminal = options.action === "show" && host.terminal
    ? { ...host.terminal, keyboard: undefined }
    : undefined;
  const runner = options.exec
    ? programRunner(options.exec, games, host.lifetime)
    : gameRunner(games, { pause: host.pause, terminal });
  if (options.action === "show") {
    return await show(transcripts, runner, options, host);
  }
  const status = await runSuite(transcripts, runner, options, host);
  await outlastingStdout(processHost).pause();
  return errors.length > 0 ? STATUS.unusable : status;
}
