import { STATUS } from "../core/errors.ts";
import type { Host } from "../core/host.ts";
import { painter } from "../tui/style.ts";
import { checkFile } from "./check.ts";
import { runInOrder } from "../core/in_order.ts";
import type { Options } from "./options.ts";
import { Progress } from "../report/progress.ts";
import { explainFailure } from "./explain/failure.ts";
import { wordWarning } from "./explain/warnings.ts";
import type { Failure, Warning } from "./result.ts";
import { type Entry, entryOf, REPORTERS } from "./report/reporters.ts";
import { review } from "./review.ts";
import type { Runner } from "./run/game.ts";

/** Checks every transcript, reports on each and on the whole, and returns the exit status. */
export async function runSuite(
  paths: readonly string[],
  runner: Runner,
  options: Options,
  host: Host,
): Promise<number> {
  const paint = painter(options.reporter === "text" && host.terminal?.colour);
  const reporter = REPORTERS[options.reporter](paint);
  let done = 0;
  using progress = new Progress(
    (seconds) => `${done} of ${paths.length} replayed, ${seconds} s`,
    options.action !== "review",
  );
  const entries: Entry[] = [];
  let hasQuit = false;

  async function acceptOnReview(path: string, failure: Failure): Promise<boolean> {
    const choice = await review(await explainFailure(path, failure, { paint }), host);
    hasQuit = choice === "quit";
    return choice === "accept";
  }

  const accept = options.action === "review"
    ? acceptOnReview
    : options.action === "update"
    ? () => Promise.resolve(true)
    : undefined;
  const updateCommand = (path: string): string => `${host.command} ${options.updateArgs(path)}`;

  function* pending(): Generator<string> {
    for (const path of paths) if (!hasQuit) yield path;
  }

  async function check(path: string): Promise<[Entry, readonly Warning[]]> {
    const result = await checkFile(path, { ...options, runner, accept, pause: host.pause });
    const entry = await entryOf(result, { paint, updateCommand });
    done++;
    await host.pause();
    return [entry, result.warnings];
  }

  function report([entry, warnings]: [Entry, readonly Warning[]]): void {
    progress.hide();
    host.write(reporter.result(entry, entries.push(entry) - 1));
    if (entry.verdict === "unusable") host.warn(`replay: ${entry.details[0]}`);
    for (const warning of warnings) host.warn(`Warning: ${wordWarning(entry.path, warning)}`);
  }

  host.write(reporter.start(paths.length));
  await runInOrder(pending(), Math.min(options.jobs, paths.length), check, report);
  progress.hide();
  host.write(reporter.finish(entries, paths.length));

  if (entries.some(({ verdict }) => verdict === "unusable")) return STATUS.unusable;
  return entries.some(({ verdict }) => verdict === "failed") ? STATUS.failed : STATUS.ok;
}
