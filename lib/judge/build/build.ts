// Builds a submission: the marker's command, else its Makefile, else its sources or its README.

import { posix } from "node:path";
import { oneOf } from "../../core/text.ts";
import { finding } from "../../report/result.ts";
import { isCode, LANGUAGES } from "../languages/all.ts";
import type { Project, ProjectHints, TextFile } from "../languages/language.ts";
import { type Build, failedBuild, messageOf } from "./failure.ts";
import { buildRoot } from "./project.ts";
import { MAKE } from "./tools.ts";

const MOST_COMMANDS = 30;
const LONGEST_LINE = 500;
/** What follows a build on its line, and starts the program. */
const START = /(&&|;)\s*(\.\/|qemu).*/;

function buildCommandsIn(readme: string, command: RegExp): string[] {
  return readme.replaceAll("\\\n", " ").split("\n")
    .flatMap((line) => command.exec(line.slice(0, LONGEST_LINE))?.[0] ?? [])
    .map((found) => found.replace(START, "").replace(/^\.\//, "bash ./").trim())
    .slice(0, MOST_COMMANDS);
}

async function byReadme(project: Project): Promise<Build | undefined> {
  const { folder, tree: { readme, language } } = project;
  if (!readme || !language.buildCommand || project.allowance) return undefined;
  const commands = buildCommandsIn(readme.text, language.buildCommand);
  if (commands.length === 0) return undefined;
  for (const within of new Set([posix.dirname(readme.path), buildRoot(project)])) {
    // A line may be prose, or be for another part, so one that fails does not stop the rest.
    const script = 'for line; do sh -c "$line"; done';
    const ran = await folder.run(["sh", "-c", script, "sh", ...commands], within);
    const program = await language.programLeft?.(project, false);
    if (!program) continue;
    const summary = `The commands in ${readme.path} build ${program.paths[0]}.`;
    return { program, ran, finding: finding("pass", summary) };
  }
  return undefined;
}

async function fromSources(project: Project): Promise<Build> {
  const { entry, language, alternatives } = project.tree;
  if (!entry) {
    const list = oneOf(LANGUAGES.map(({ name }) => name).sort());
    return { finding: finding("unread", `It holds no ${list} source.`) };
  }
  const { program, ran } = await language.build(project, entry);
  if (!program) {
    const what = language.isInterpreted ? `Loading ${entry.path}` : "Compiling it";
    const guessed = alternatives.length > 0 ? "program" : "flags";
    return await byReadme(project) ?? failedBuild(what, ran, language.errors, guessed);
  }
  const does = language.isInterpreted ? `${language.name} can load` : "It compiles from";
  return { finding: finding("pass", `${does} ${program.paths.join(", ")}.`), program, ran };
}

function targetIn({ text }: TextFile, { makeTarget }: ProjectHints): string[] {
  const rules = [...text.matchAll(/^([\w. -]+):(?!=)/gm)].flatMap(([, names]) => names.split(" "));
  return makeTarget && rules.includes(makeTarget) ? [makeTarget] : [];
}

async function withMake(project: Project, makefile: TextFile): Promise<Build> {
  const { folder, hints, tree: { language } } = project;
  const target = targetIn(makefile, hints);
  const what = `"${["make", ...target].join(" ")}"`;
  // Nothing is taken to be up to date, and another part's failure does not stop this one.
  const flags = ["--always-make", "--keep-going", "-f", posix.basename(makefile.path)];
  folder.require(MAKE);
  const ran = await folder.run([MAKE.name, ...flags, ...target], buildRoot(project));
  const program = await language.programLeft?.(project, !ran.ok);
  if (program && !ran.stopped) {
    const builds = `${what} builds ${program.paths[0]}`;
    const found = ran.ok
      ? finding("pass", `${builds}.`)
      : finding("note", `${builds}, but ends with an error.`, messageOf(ran));
    return { program, ran, finding: found };
  }
  const failed = failedBuild(what, ran, language.errors);
  // The Makefile may suit the student's own compiler, so the program is still played if it can be.
  const direct = ran.stopped ? { ...failed, program, ran } : await fromSources(project);
  if (!direct.program) {
    return ran.ok || (direct.excuse && direct.excuse !== "guessed") ? direct : failed;
  }
  const problem = ran.ok ? `${what} makes none.` : failed.finding.summary;
  const summary = `It was built and played, but not by its Makefile alone. ${problem}`;
  return { ...failed, ...direct, finding: finding("unread", summary, messageOf(ran)) };
}

async function withCommand(project: Project, command: string): Promise<Build> {
  const { folder, tree: { language, entry } } = project;
  const ran = await folder.run(["sh", "-c", command], buildRoot(project));
  if (!ran.ok) return failedBuild("The marker's build command", ran, language.errors);
  const program = language.programLeft
    ? await language.programLeft(project, false)
    : entry && (await language.build(project, entry)).program;
  return { finding: finding("pass", "The marker's build command succeeds."), program, ran };
}

function buildOnce(project: Project, command?: string): Promise<Build> {
  const { language, makefile } = project.tree;
  project.folder.install(language.toolFiles?.(project) ?? {});
  if (command !== undefined) return withCommand(project, command);
  return makefile && language.programLeft ? withMake(project, makefile) : fromSources(project);
}

/** Whether a build failed with an error that the student's own compiler may have let pass. */
function mayBeForgiven({ program, excuse, finding }: Build, { tree }: Project): boolean {
  if (program || excuse === "limit" || excuse === "lacks-tool") return false;
  const isCompilersError = finding.summary.includes(": error: ");
  return excuse === "other-system" ||
    isCompilersError && !tree.language.errors?.certain?.test(finding.summary);
}

/** Throws a `MachineFault` if this machine cannot try. */
export async function build(project: Project, command?: string): Promise<Build> {
  const code = project.files.filter(({ path }) => isCode(path));
  if (code.length > 0 && code.every(({ providedAs }) => providedAs)) {
    const summary = "It holds no code of its own. A file with a provided file's name is replaced.";
    return { finding: finding("unread", summary), excuse: "guessed" };
  }
  const first = await buildOnce(project, command);
  let last = first;
  for (const allowance of project.tree.language.allowances ?? []) {
    if (!mayBeForgiven(last, project)) break;
    last = await buildOnce({ ...project, allowance }, command);
    if (!last.program) continue;
    // Whether the course asks for code that builds as it stands is for the marker to say.
    const summary = `It was built and played, but only ${allowance}. ${first.finding.summary}`;
    return { ...last, finding: { ...first.finding, verdict: "unread", summary }, ran: undefined };
  }
  return first;
}
