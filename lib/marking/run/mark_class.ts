import { statSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { wantsHelp } from "../../core/args.ts";
import { causeOf, OutputClosed, UserError } from "../../core/errors.ts";
import { runInOrder } from "../../core/in_order.ts";
import { helpText } from "../../core/program.ts";
import { splitWords } from "../../core/words.ts";
import { Sandbox } from "../../process/sandbox.ts";
import type { ProcessHost } from "../../hosts/process.ts";
import { painter } from "../../tui/style.ts";
import { type Assignments, checksOf } from "../assignment.ts";
import { findToolchain } from "../build/toolchain.ts";
import { readClass, type Student } from "../intake/class.ts";
import { gather } from "../intake/submission.ts";
import { MANUAL, type Options, readAdapters, readOptions } from "../options.ts";
import { type Mark, markOf, type Scheme } from "../report/marks.ts";
import { prepareFolder, writeClass, writeStudent } from "../report/output.ts";
import { closingLines, studentLine } from "../report/terminal.ts";
import { notJudged, type Result } from "../judgement.ts";
import { Jobs, NO_SANDBOX, type Setting } from "./workers.ts";
import type { Submission } from "./judge.ts";
import { ProgressBar } from "./progress_bar.ts";
import { fingerprint, keep, recall } from "./cache.ts";

function settingOf({ assignment, method, isSandboxed, submissions, out }: Options): Setting {
  const words = [...splitWords(method.build ?? "") ?? [], ...method.exec ?? []];
  const toolchain = findToolchain(words.filter((word) => /^\w[\w.+-]*$/.test(word)));
  const view = {
    tools: Object.values(toolchain),
    readable: words.filter((word) =>
      isAbsolute(word) && statSync(word, { throwIfNoEntry: false })?.isFile()
    ),
    hidden: [resolve(submissions), resolve(out)],
  };
  return { game: assignment.referee.game, method, toolchain, view: isSandboxed ? view : undefined };
}

async function markClass(options: Options, host: ProcessHost, workerUrl: string): Promise<void> {
  const { assignment, out, method, rubric, isSandboxed } = options;
  const { students, warnings } = await readClass(options.submissions);
  const adapters = readAdapters(options, students, host.warn);
  if (isSandboxed) new Sandbox(NO_SANDBOX);
  prepareFolder(out);
  warnings.forEach(host.warn);

  const scheme: Scheme = { title: assignment.title, checks: checksOf(assignment), rubric };
  const ids = Object.keys(scheme.checks);
  const marks = new Map<Student, Mark>();
  const read = async (student: Student): Promise<Submission> => ({
    ...await gather(student.entries),
    adapter: adapters.get(student),
  });
  const keyOf = (submission: Submission): string =>
    fingerprint(submission, [assignment.referee.game, method, isSandboxed]);
  function record(student: Student, result: Result): Mark {
    const mark = markOf(student, result, scheme);
    marks.set(student, mark);
    writeStudent(out, mark, scheme);
    return mark;
  }
  function say(text: string): void {
    try {
      host.write(text);
      host.flush();
    } catch (error) {
      // The marks matter, whether or not anyone is still reading.
      if (!(error instanceof OutputClosed)) throw error;
    }
  }

  // All that is known comes first, so that the marks after a Ctrl-C hold it too.
  for (const student of students) {
    const submission = await read(student).catch(() => undefined);
    const result = submission && recall(out, student.folder, keyOf(submission), ids);
    if (result) record(student, result);
  }
  const unchanged = marks.size;
  const waiting = students.filter((student) => !marks.has(student));

  const paint = painter(host.terminal?.colour);
  const jobs = new Jobs(workerUrl, settingOf(options));
  const bar = new ProgressBar(waiting.length);
  async function finish(): Promise<void> {
    bar[Symbol.dispose]();
    await jobs[Symbol.asyncDispose]();
    const sheet = {
      marks: students.flatMap((student) => marks.get(student) ?? []),
      waiting: students.length - marks.size,
      warnings,
    };
    writeClass(out, sheet, scheme);
    say(closingLines(sheet, unchanged, out, paint));
  }
  const withdraw = host.lifetime.atExit(finish);

  async function judge(student: Student): Promise<void> {
    let key = "";
    const result = await read(student)
      .then((submission) => {
        key = keyOf(submission);
        return host.lifetime.ending ?? jobs.judge(submission);
      })
      .catch((error) => notJudged(ids, causeOf(error)));
    await host.lifetime.ending;
    keep(out, student.folder, key, result);
    const mark = record(student, result);
    bar.advance(() => say(studentLine(mark, students, paint)));
  }
  await runInOrder(waiting, Math.min(options.jobs, waiting.length), judge, () => {});
  withdraw();
  await finish();
}

/** The `mark` command. `workerUrl` is a module that calls `serveJobs` with the same assignments. */
export async function mark(
  args: string[],
  host: ProcessHost,
  assignments: Assignments,
  workerUrl: string,
): Promise<void> {
  if (wantsHelp(args)) return host.write(helpText(MANUAL, host.command));
  const options = await readOptions(args, assignments);
  if ("rubricOf" in options) {
    return host.write(`${JSON.stringify(options.rubricOf.rubric, null, 2)}\n`);
  }
  if (Deno.build.os !== "linux") throw new UserError("marking needs Linux; on Windows, use WSL");
  await markClass(options, host, workerUrl);
}
