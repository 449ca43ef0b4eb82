// Builds a submission: the marker's command, else its Makefile, else its sources.

import { posix } from "node:path";
import { finding } from "../../report/result.ts";
import { stemOf } from "../file_kinds.ts";
import { type Build, failedBuild, messageOf } from "./failure.ts";
import { compileAll, type CompilePlan } from "./compile.ts";
import { binariesIn, type Binary, isMadeFrom, readObject } from "./objects.ts";
import { checkPython } from "./python.ts";
import {
  type Makefile,
  type ProjectHints,
  type Source,
  type SourceTree,
  startsProgram,
} from "./source_tree.ts";
import type { BuildFolder } from "./build_folder.ts";

export interface Project {
  readonly folder: BuildFolder;
  readonly tree: SourceTree;
  readonly hints: ProjectHints;
}

/** The folder in which the student would have built. */
export function projectRoot({ makefile, entry }: SourceTree): string {
  return posix.dirname((makefile ?? entry)?.path ?? ".");
}

export function planOf({ tree, hints }: Project, sources: readonly Source[]): CompilePlan {
  return { sources, headerFolders: tree.headerFolders, functions: hints.functions };
}

/** The assignment's program, among those that a build made. `isSure` rules out a guess. */
async function findProgram(
  { folder, tree, hints }: Project,
  isSure: boolean,
): Promise<Binary | undefined> {
  const programs = binariesIn(folder).filter(({ isProgram }) => isProgram);
  const named = programs.find(({ path }) =>
    stemOf(path).toLowerCase() === hints.program.toLowerCase()
  );
  if (named) return named;
  let nameless: Binary | undefined;
  for (const program of programs) {
    const unit = await readObject(folder, program.path);
    const start = tree.sources.find((source) =>
      isMadeFrom(unit, source.path) && startsProgram(source)
    );
    if (start && (start === tree.entry || tree.alternatives.includes(start))) return program;
    if (!start && !hints.otherPrograms?.includes(stemOf(program.path))) nameless ??= program;
  }
  return isSure ? undefined : nameless;
}

async function fromSources(project: Project): Promise<Build> {
  const { folder, tree: { entry, sources } } = project;
  if (entry?.language === "python") return await checkPython(folder, entry.path);
  if (!entry || entry.language === "java") {
    return { finding: finding("unread", "It holds no C, C++, ARMv8 or Python source.") };
  }
  const compiled = await compileAll(folder, planOf(project, sources));
  if ("ok" in compiled) return failedBuild("Compiling it", compiled);
  const { program: path, units } = compiled;
  const summary = `It compiles from ${units.map((unit) => unit.path).join(", ")}.`;
  return { finding: finding("pass", summary), program: { path, isArm: folder.forArm }, units };
}

function targetIn({ text }: Makefile, { makeTarget }: ProjectHints): string[] {
  const rules = [...text.matchAll(/^([\w. -]+):(?!=)/gm)].flatMap(([, names]) => names.split(" "));
  return makeTarget && rules.includes(makeTarget) ? [makeTarget] : [];
}

async function withMake(project: Project, makefile: Makefile): Promise<Build> {
  const target = targetIn(makefile, project.hints);
  const what = `"${["make", ...target].join(" ")}"`;
  // Nothing is taken to be up to date, and another part's failure does not stop this one.
  const flags = ["--always-make", "--keep-going", "-f", posix.basename(makefile.path)];
  const ran = await project.folder.run(
    [project.folder.require("make"), ...flags, ...target],
    projectRoot(project.tree),
  );
  const program = await findProgram(project, !ran.ok);
  if (program && ran.ok) {
    return { finding: finding("pass", `${what} builds ${program.path}.`), program };
  }
  if (program && !ran.stopped) {
    const summary = `${what} builds ${program.path}, but ends with an error.`;
    return { finding: finding("note", summary, messageOf(ran)), program };
  }
  const failed = failedBuild(what, ran);
  // The Makefile may suit the student's own compiler, so the program is still played if it can be.
  const direct = program
    ? { ...failed, program }
    : ran.stopped
    ? failed
    : await fromSources(project);
  if (!direct.program) return ran.ok ? direct : failed;
  const problem = ran.ok ? `${what} makes none.` : failed.finding.summary;
  const summary = `It was built and played, but not by its Makefile alone. ${problem}`;
  return { ...failed, ...direct, finding: finding("unread", summary, messageOf(ran)) };
}

async function withCommand(project: Project, command: string): Promise<Build> {
  const ran = await project.folder.run(["sh", "-c", command], projectRoot(project.tree));
  if (!ran.ok) return failedBuild("The marker's build command", ran);
  const { entry } = project.tree;
  const script = entry?.language === "python" ? { path: entry.path, isArm: false } : undefined;
  const program = await findProgram(project, false) ?? script;
  return { finding: finding("pass", "The marker's build command succeeds."), program };
}

/** Throws `MissingTool` if this machine cannot try. */
export async function build(project: Project, command?: string): Promise<Build> {
  if (project.folder.forArm) project.folder.require("gcc");
  if (command !== undefined) return await withCommand(project, command);
  const { makefile, entry } = project.tree;
  const hasMakefile = makefile && entry?.language !== "python";
  return await (hasMakefile ? withMake(project, makefile) : fromSources(project));
}
