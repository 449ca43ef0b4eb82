import { dirname } from "node:path";
import { GAMES } from "../games/all.ts";
import { choiceArg, refuseConflicts, writeArgs } from "../lib/core/args.ts";
import { STATUS, UserError } from "../lib/core/errors.ts";
import { ignoreClosedStdout } from "../lib/hosts/closed_stdout.ts";
import { inspect } from "../lib/hosts/files.ts";
import type { ProcessHost } from "../lib/hosts/process.ts";
import { commandLine } from "../lib/hosts/terminal.ts";
import { execWords } from "../lib/driver/command.ts";
import { REPLAY_REPORTERS, type ReplayReporterName } from "../lib/replay/reporters.ts";
import { findProjectFile } from "../lib/replay/run/project.ts";
import { transcriptRunner } from "../lib/replay/run/runner.ts";
import { showTranscript } from "../lib/replay/show.ts";
import { runSuite } from "../lib/replay/suite.ts";
import { findTranscripts } from "../lib/replay/transcript/files.ts";
import { command, JOBS_FLAG, jobsArg, TIMEOUT_FLAG, timeoutArg } from "./command.ts";

const PAUSE_EVERY_MS = 50;

const MANUAL = {
  name: "replay",
  summary:
    "Replay transcripts, and compare the output with their goldens. The usual PATH is replays/.",
  usage: ["[PATH...] [FLAGS]"],
  flags: {
    update: { help: "write each golden that is missing or differs" },
    review: { help: "show each difference and ask: accept, skip or quit" },
    strict: { help: "compare bytes: spaces, line endings and wildcards all count" },
    run: { value: "COMMAND", help: `the command for a file with no "# run:" line` },
    exec: { value: "COMMAND", help: `run this program in place of the first word of "# run:"` },
    timeout: TIMEOUT_FLAG,
    jobs: JOBS_FLAG,
    reporter: { value: "NAME", help: "text, tap or junit" },
    show: { help: "watch one transcript being played" },
  },
  example: "replays/sample.txt",
} as const;

const CONFLICTS = [
  ["update", "review"],
  ["review", "reporter"],
  ["show", "update"],
  ["show", "review"],
  ["show", "reporter"],
] as const;

/** A pause flushes the output, which takes longer than replaying one of our games does. */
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

export const run = command(MANUAL, async ({ positionals, flags }, processHost, project) => {
  refuseConflicts(flags, CONFLICTS);
  if (positionals.includes("")) {
    throw new UserError("a PATH is empty; name a transcript or a folder");
  }
  const { run, exec, timeout } = flags;
  const timeoutSeconds = timeoutArg(timeout);
  const jobs = jobsArg(flags.jobs);
  const words = exec ? execWords(exec) : undefined;
  const names = Object.keys(REPLAY_REPORTERS) as ReplayReporterName[];
  const reporter = choiceArg("--reporter", flags.reporter ?? "text", names);

  const usualFolder = project && !inspect("replays") ? `${project}/replays` : "replays";
  const paths = positionals.length > 0 ? positionals : [usualFolder];
  const { transcripts, orphans, upwardLinks, errors } = findTranscripts(paths);
  const startsPrograms = words !== undefined ||
    new Set(transcripts.map((path) => dirname(path))).values().some(findProjectFile);

  const host = ignoreClosedStdout(startsPrograms ? processHost : seldomPausing(processHost));
  // Our own games share one thread, and a review is one question at a time.
  const isSerial = !startsPrograms || flags.review || flags.show;
  const idleFlags = { timeout: !startsPrograms, jobs: isSerial, strict: flags.show };
  for (const [name, isIdle] of Object.entries(idleFlags)) {
    if (isIdle && name in flags) host.warn(`Warning: --${name} has no effect here`);
  }

  errors.forEach((error) => host.warn(`replay: ${error}`));
  orphans.forEach((golden) => host.warn(`Warning: ${golden} has no transcript`));
  for (const link of upwardLinks) {
    host.warn(`Warning: ${link} is a link to a folder above this one, so it was not searched`);
  }
  if (transcripts.length === 0) {
    throw new UserError(`no transcript found: there is no .txt file in ${paths.join(", ")}`);
  }

  const terminal = flags.show && host.terminal && { ...host.terminal, keyboard: undefined };
  const runner = transcriptRunner({
    games: GAMES,
    exec: words,
    timeoutSeconds,
    lifetime: host.lifetime,
    memory: { pause: host.pause, terminal },
  });
  if (flags.show) return await showTranscript(transcripts, runner, { run }, host);

  const status = await runSuite(transcripts, {
    runner,
    action: flags.update ? "update" : flags.review ? "review" : "check",
    strict: flags.strict === true,
    run,
    jobs: isSerial ? 1 : jobs,
    reporter,
    updateCommand: (path) =>
      commandLine(host, "replay", writeArgs([path], { run, exec, timeout, update: true })),
  }, host);
  await ignoreClosedStdout(processHost).pause();
  return errors.length > 0 ? STATUS.unusable : status;
});
