// Which provided file, if any, runs in place of the students' own programs. It is settled once for
// the assignment, so that nothing in a submission can change it.

import { posix } from "node:path";
import { UserError } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";
import { Imports, sourcesIn } from "../../build/source_tree.ts";
import { stemOf, type SubmittedFile } from "../../file_kinds.ts";
import { isCode, isSource } from "../../languages/all.ts";
import type { Source } from "../../languages/language.ts";
import { startsProgram } from "../../languages/syntax.ts";
import type { AssignmentSettings } from "../settings.ts";
import type { AnsweredTest } from "../test.ts";

const DRIVER_NAME = /main|driver|test|^(index|run|runner|grader?)$/i;
const REMEDY =
  `set "start" in assignment.json to the file that is to run, or to false for each student's own program`;

function undecided(sources: readonly Source[]): UserError {
  const paths = sources.slice(0, 3).map(({ path }) => path).join(" or ");
  return new UserError(`${paths} in provided/ may be where every program starts; ${REMEDY}`);
}

/** A library may hold a start too, which only shows it off. */
function foundStarts(
  provided: readonly SubmittedFile[],
  solution: readonly SubmittedFile[],
): string[] {
  const sources = sourcesIn([
    ...solution.map((file) => ({ ...file, path: `solution/${file.path}` })),
    ...provided.map((file) => ({ ...file, providedAs: file.path })),
  ]);
  const isMain = ({ path }: Source): boolean => stemOf(path).toLowerCase() === "main";
  const isNamed = ({ path }: Source): boolean => DRIVER_NAME.test(stemOf(path));
  const headerOf = (source: Source): string | undefined =>
    provided.map(({ path }) => posix.basename(path))
      .find((name) => isCode(name) && !isSource(name) && stemOf(name) === stemOf(source.path));
  const given = sources.filter(({ isProvided }) => isProvided);
  // The solution's folder may hold copies of them, which are replaced.
  const own = sources.filter(({ isProvided, path }) =>
    !isProvided && !given.some((file) => path.endsWith(`/${file.path}`))
  );
  const imports = new Imports([...own, ...given], given.filter(startsProgram));
  const callsSolution = (source: Source): boolean =>
    imports.partsOf(source).some(({ isProvided }) => !isProvided);
  function isLibrary(source: Source): boolean {
    if (!source.language.compiler) return imports.isImported(source) && !callsSolution(source);
    const header = headerOf(source);
    return own.some((each) => header && startsProgram(each) && each.code.includes(header));
  }
  const programs = given.filter((source) =>
    isMain(source)
      ? source.language.isInterpreted || startsProgram(source)
      : imports.isStart(source) && !isLibrary(source)
  );
  const starts = programs.filter((source) =>
    isMain(source) || callsSolution(source) || isNamed(source) && startsProgram(source) ||
    source.language.compiler && (own.length > 0 || !headerOf(source))
  );
  // Only a solution shows whether a program of another name calls the students' code.
  const doubtful = own.length === 0 ? programs.filter(startsProgram) : [];
  if (starts.length === 0 && doubtful.length > 0) throw undecided(doubtful);
  return [...Map.groupBy(starts, ({ language }) => language).values()].map((rivals) => {
    const only = [rivals, rivals.filter(isMain), rivals.filter(isNamed)]
      .find(({ length }) => length === 1);
    if (!only) throw undecided(rivals);
    return only[0].path;
  });
}

/** Their paths in provided/, one for each language. Throws where the files leave it in doubt. */
export function providedStarts(
  provided: readonly SubmittedFile[],
  solution: readonly SubmittedFile[],
  setting?: AssignmentSettings["start"],
): string[] {
  if (setting === undefined) return foundStarts(provided, solution);
  return [setting || []].flat().map((name) => {
    const file = provided.find(({ path }) => [path, `provided/${path}`].includes(name));
    if (file && isSource(file.path)) return file.path;
    throw new UserError(`"start" names ${quote(name)}, which is no source in provided/`);
  });
}

/** A handed-out unit test looks like a driver, but would leave the tests' inputs unread. */
export function checkStartReads([start]: readonly string[], tests: readonly AnsweredTest[]): void {
  const answers = new Set(tests.map(({ answers, written }) => JSON.stringify([answers, written])));
  if (start && tests.length > 1 && answers.size === 1) {
    throw new UserError(`provided/${start} is run, and answers every test alike; ${REMEDY}`);
  }
}
