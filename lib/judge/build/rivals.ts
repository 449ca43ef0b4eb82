// The sources that a program was built without, though they could stand in for one that it has.

import { posix } from "node:path";
import { isSideFile, stemOf, type SubmittedFile } from "../file_kinds.ts";
import type { Project, Source } from "../languages/language.ts";
import { definedIn, startsProgram } from "../languages/syntax.ts";
import type { Candidate, JudgeOptions } from "./candidate.ts";
import { areAkin, Imports, isOtherProgram, mentions } from "./source_tree.ts";

/** How the languages read what is typed. */
const READS =
  /scanf|stdin|System\.in\b|\b(\w*input|f?get(s|ch?|char|line)|w?cin|read\w*|prompt)\b/i;

export interface Rival {
  readonly path: string;
  /** The path of the source that it could stand in for. */
  readonly used: string;
  /** It starts a program, and is not a version of a module. */
  readonly isProgram: boolean;
  /** Otherwise its name, its words or the student's way of building speak against it. */
  readonly isLikely: boolean;
  /** It is a program with none of the assignment's words. */
  readonly isStranger?: boolean;
  /** The submission with it in the other's place. */
  files(all: readonly SubmittedFile[]): SubmittedFile[];
}

function rivalPrograms({ tree, hints }: Project, entry: Source, options: JudgeOptions): Rival[] {
  if (entry.isProvided || options.exec) return [];
  const { sources, alternatives } = tree;
  const parts = entry === tree.entry ? tree.parts : [entry];
  const starts = sources.filter((each) =>
    !each.isProvided && !parts.includes(each) && startsProgram(each) &&
    (alternatives.includes(each) || !isOtherProgram(each.path, hints))
  );
  if (starts.length === 0) return [];
  const all = [entry, ...starts];
  const named = all.filter(({ path }) => mentions(options.build ?? "", posix.basename(path)));
  // The marker's own command may say which is meant.
  if (named.length === 1 && !entry.language.isInterpreted) return [];
  const imports = new Imports(sources, []);
  const reads = (start: Source): boolean =>
    imports.partsOf(start).some(({ bareCode }) => READS.test(bareCode));
  // A unit test or a scratch file that reads nothing cannot do the work of a program that does.
  const mustRead = reads(entry);
  return starts.filter((each) => alternatives.includes(each) || !mustRead || reads(each))
    .map((start) => ({
      path: start.path,
      used: entry.path,
      isProgram: true,
      isLikely: alternatives.includes(start) || (isSideFile(entry.path) && !isSideFile(start.path)),
      isStranger: !imports.partsOf(start).some(({ text }) =>
        hints.words.some((word) => text.toLowerCase().includes(word))
      ),
      files(files) {
        const own = imports.partsOf(start);
        const others = all.filter((each) => !own.includes(each)).map(({ path }) => path);
        return files.filter(({ path }) => !others.includes(path));
      },
    }));
}

/** The other sources that define all that is used of a module, or else have a name like its own. */
function versionFinder(sources: readonly Source[]): (module: Source) => Source[] {
  const defined = new Map(sources.map((source) => [source, definedIn(source)]));
  const wanted = new Set(sources.flatMap((source) => [
    ...new Set(source.bareCode.match(/[\p{L}\d_$]+/gu)).difference(defined.get(source)!),
  ]));
  return (module) => {
    const names = defined.get(module)!.intersection(wanted);
    const copyName = new RegExp(`^${RegExp.escape(stemOf(module.path))}(?![a-z])`);
    return sources.filter((other) =>
      !other.isProvided && other.code !== module.code &&
      areAkin(other, module) &&
      (names.size > 0 ? names.isSubsetOf(defined.get(other)!) : copyName.test(stemOf(other.path)))
    );
  };
}

async function rivalModules(
  candidate: Candidate,
  entry: Source,
  options: JudgeOptions,
  programs: readonly Rival[],
): Promise<Rival[]> {
  const { parts, sources, makefile, language } = candidate.project.tree;
  const versionsOf = versionFinder(sources);
  const modules = sources.filter((each) =>
    !each.isProvided && each !== entry && versionsOf(each).length > 0
  );
  if (modules.length === 0) return [];
  const used = new Set((await candidate.units().catch(() => parts)).map(({ path }) => path));
  const isChosen = language.programLeft && (makefile || options.build);
  // A program in another folder is judged with the modules that lie there.
  const homes = new Set(programs.map(({ path }) => posix.dirname(path)));
  homes.delete(posix.dirname(entry.path));
  return modules.filter(({ path }) => used.has(path)).flatMap((module) =>
    versionsOf(module).flatMap((other): Rival[] => {
      const { path } = other;
      if (used.has(path) || other === entry || homes.has(posix.dirname(path))) return [];
      const isWhole = !entry.isProvided && startsProgram(other) && !startsProgram(module);
      if (isWhole && programs.some((each) => each.path === path)) return [];
      const place = module.path.replace(/\.\w+$/, posix.extname(path));
      // A script chooses its module by name, so only a name like that one may be a slip.
      const isOtherName = language.isInterpreted && !stemOf(path).includes(stemOf(module.path));
      const isAside = isSideFile(path) && !isSideFile(module.path);
      return [{
        path,
        used: module.path,
        isProgram: false,
        isLikely: !(isChosen || isWhole || isOtherName || isAside),
        files: (files) =>
          files.flatMap((file) => {
            if (file.path === path) return { ...file, path: place };
            return [module.path, place].includes(file.path) ? [] : file;
          }),
      }];
    })
  );
}

export async function rivalsOf(candidate: Candidate, options: JudgeOptions): Promise<Rival[]> {
  const built = await candidate.build().catch(() => undefined);
  const entry = built?.program?.entry ?? candidate.project.tree.entry;
  if (!entry) return [];
  const programs = rivalPrograms(candidate.project, entry, options);
  return [...programs, ...await rivalModules(candidate, entry, options, programs)];
}
