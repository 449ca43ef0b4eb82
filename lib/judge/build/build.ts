// Builds a submission: the marker's command, else its Makefile, else its sources or its README.

import { posix } from "node:path";
import { finding } from "../../report/result.ts";
import { stemOf } from "../file_kinds.ts";
import { type Build, failedBuild, messageOf } from "./failure.ts";
import { compileAll, type CompilePlan } from "../languages/native/compile.ts";
import { binariesIn, type Binary, isMadeFrom } from "../languages/native/objects.ts";
import { checkPython } from "../languages/python.ts";
import { buildCommandsIn } from "./readme.ts";
import {
  type ProjectHints,
  type Source,
  type SourceTree,
  startsProgram,
  type TextFile,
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

/** What a build left, with the assignment's program if it is there. `isSure` rules out a guess. */
async function findProgram(
  { folder, tree, hints }: Project,
  isSure: boolean,
): Promise<Pick<Build, "program" | "binaries">> {
  const binaries = await binariesIn(folder);
  const programs = binaries.filter(({ isProgram }) => isProgram);
  const startOf = (program: Binary): Source | undefined =>
    tree.sources.find((source) => isMadeFrom(program, source.path) && startsProgram(source));
  const likely = [tree.entry, ...tree.alternatives];
  const program =
    programs.find(({ path }) => stemOf(path).toLowerCase() === hints.program.toLowerCase()) ??
      programs.find((each) => startOf(each) && likely.includes(startOf(each))) ??
      programs.find((each) =>
        !isSure && !startOf(each) && !hints.otherPrograms?.includes(stemOf(each.path))
      );
  return { program, binaries };
}

async function byReadme(project: Project): Promise<Build | undefined> {
  const { folder, tree } = project;
  const commands = buildCommandsIn(tree.readme?.text ?? "");
  if (commands.length === 0) return undefined;
  for (const within of new Set([posix.dirname(tree.readme!.path), projectRoot(tree)])) {
    // A line may be prose, or be for another part, so one that fails does not stop the rest.
    const script = 'for line; do sh -c "$line"; done';
    const ran = await folder.run(["sh", "-c", script, "sh", ...commands], within);
    const made = await findProgram(project, false);
    if (!made.program) continue;
    const summary = `The commands in ${tree.readme!.path} build ${made.program.path}.`;
    return { ...made, ran, finding: finding("pass", summary) };
  }
  return undefined;
}

async function fromSources(project: Project): Promise<Build> {
  const { folder, tree: { entry, sources, alternatives } } = project;
  if (entry?.language === "python") return await checkPython(folder, entry.path);
  if (!entry || entry.language === "java") {
    return { finding: finding("unread", "It holds no C, C++, ARMv8 or Python source.") };
  }
  const compiled = await compileAll(folder, planOf(project, sources));
  if ("ok" in compiled) {
    const guessed = alternatives.length > 0 ? "program" : "flags";
    return await byReadme(project) ?? failedBuild("Compiling it", compiled, guessed);
  }
  const { program: path, units, ran } = compiled;
  const summary = `It compiles from ${units.map((unit) => unit.path).join(", ")}.`;
  return { finding: finding("pass", summary), program: { path, isArm: folder.forArm }, units, ran };
}

function targetIn({ text }: TextFile, { makeTarget }: ProjectHints): string[] {
  const rules = [...text.matchAll(/^([\w. -]+):(?!=)/gm)].flatMap(([, names]) => names.split(" "));
  return makeTarget && rules.includes(makeTarget) ? [makeTarget] : [];
}

async function withMake(project: Project, makefile: TextFile): Promise<Build> {
  const target = targetIn(makefile, project.hints);
  const what = `"${["make", ...target].join(" ")}"`;
  // Nothing is taken to be up to date, and another part's failure does not stop this one.
  const flags = ["--always-make", "--keep-going", "-f", posix.basename(makefile.path)];
  const ran = await project.folder.run(
    [project.folder.require("make"), ...flags, ...target],
    projectRoot(project.tree),
  );
  const made = { ...await findProgram(project, !ran.ok), ran };
  if (made.program && !ran.stopped) {
    const builds = `${what} builds ${made.program.path}`;
    return {
      ...made,
      finding: ran.ok
        ? finding("pass", `${builds}.`)
        : finding("note", `${builds}, but ends with an error.`, messageOf(ran)),
    };
  }
  const failed = failedBuild(what, ran);
  // The Makefile may suit the student's own compiler, so the program is still played if it can be.
  const direct = made.program || ran.stopped ? { ...failed, ...made } : await fromSources(project);
  if (!direct.program) {
    return ran.ok || (direct.excuse && direct.excuse !== "guessed") ? direct : failed;
  }
  const problem = ran.ok ? `${what} makes none.` : failed.finding.summary;
  const summary = `It was built and played, but not by its Makefile alone. ${problem}`;
  return { ...failed, ...direct, finding: finding("unread", summary, messageOf(ran)) };
}

async function withCommand(project: Project, command: string): Promise<Build> {
  const ran = await project.folder.run(["sh", "-c", command], projectRoot(project.tree));
  if (!ran.ok) return failedBuild("The marker's build command", ran);
  const { entry } = project.tree;
  const script = entry?.language === "python" ? { path: entry.path, isArm: false } : undefined;
  const { program = script, binaries } = await findProgram(project, false);
  return {
    finding: finding("pass", "The marker's build command succeeds."),
    program,
    binaries,
    ran,
  };
}

/** Throws `MissingTool` if this machine cannot try. */
export async function build(project: Project, command?: string): Promise<Build> {
  if (project.folder.forArm) project.folder.require("gcc");
  if (command !== undefined) return await withCommand(project, command);
  const { makefile, entry } = project.tree;
  const hasMakefile = makefile && entry?.language !== "python";
  return await (hasMakefile ? withMake(project, makefile) : fromSources(project));
}
