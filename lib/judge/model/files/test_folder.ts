// Finds the tests in an assignment's tests/ and its subfolders, and gives each its id.

import { basename, join, relative, sep } from "node:path";
import { UserError } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";
import { isWithin, readFile, tryStat, walk } from "../../../hosts/files.ts";
import { isClutter } from "../../submission/entry.ts";
import { CODE_CHECK_IDS } from "../../code_checks.ts";
import type { AssignmentSettings } from "../settings.ts";
import { HIDDEN_PATH } from "./hidden.ts";
import { INPUT, pairsAmong } from "./pairs.ts";
import { parseTest, stdinTest, type WrittenTest } from "./test_files.ts";

const LARGEST_FILE_MB = 1;
const MOST_TESTS = 200;
const MOST_FILES = 10_000;
const MOST_DATA_FILES = 400;
/** The ids of the other checks and notes, the rubric's own words, and the columns of marks.csv. */
const TAKEN_IDS = [
  ...CODE_CHECK_IDS,
  ..."crash memory warnings open bonus".split(" "),
  ..."student points out-of needs-a-look id late-days final".split(" "),
];
const TYPED = /\.txt$/i;
const NO_TEST = /^((readme|licen[cs]e|cmakelists|requirements)\.txt|a\.out)$/i;

function isLeftByEditor({ name, isDirectory }: Deno.DirEntry): boolean {
  return isClutter(name, isDirectory) || name.startsWith("~$");
}

/** Shallow files come first. A link to a folder is followed, as to a course's own. */
function pathsUnder(folder: string, isLeftOut = isLeftByEditor): string[] {
  const isFolder = ({ path }: { path: string }): boolean => tryStat(path)?.isDirectory === true;
  if (!isFolder({ path: folder })) return [];
  const entries = walk(folder, {
    select: (all) => all.filter((each) => !isLeftOut(each)),
    enter: isFolder,
    breadthFirst: true,
  }).take(MOST_FILES + 1).toArray();
  if (entries.length > MOST_FILES) throw new UserError(`${folder} has over ${MOST_FILES} files`);
  return entries.filter((entry) => !isFolder(entry)).map(({ path }) => path);
}

function bytesOf(path: string): Uint8Array {
  const bytes = readFile(path, LARGEST_FILE_MB);
  if (!bytes) throw new UserError(`cannot read ${path}: there is no such file`);
  return bytes;
}

/** By the path of each test's file. What lies in a folder that a test names is data, and no test. */
function testsAmong(folder: string, paths: readonly string[]): Map<string, WrittenTest> {
  const tests = new Map<string, WrittenTest>();
  function add(path: string, test: WrittenTest): void {
    if (tests.set(path, test).size > MOST_TESTS) {
      throw new UserError(`there are over ${MOST_TESTS} tests`);
    }
  }
  const dataFolders: string[] = [];
  const isData = (path: string): boolean =>
    NO_TEST.test(basename(path)) || dataFolders.some((folder) => isWithin(path, folder));
  const { outputs, strays } = pairsAmong(paths.map((path) => nameIn(folder, path)));
  const piped = new Set([...outputs, strays].flat(2));
  for (const path of paths) {
    if (isData(path) || !TYPED.test(path) || piped.has(nameIn(folder, path))) continue;
    const { dataFolder, ...test } = parseTest(path, bytesOf(path));
    if (dataFolder && !tryStat(dataFolder)?.isDirectory) {
      throw new UserError(`${path}: "# files:" names ${dataFolder}, and there is no such folder`);
    }
    if (dataFolder) dataFolders.push(dataFolder);
    add(path, { ...test, files: dataFolder ? dataIn(dataFolder) : {} });
  }

  const { compare } = new Intl.Collator("en", { numeric: true });
  const pathsOf = (names: Iterable<string>): string[] =>
    [...names].map((name) => join(folder, name)).filter((path) => !isData(path)).sort(compare);
  for (const path of pathsOf(outputs.keys())) {
    const [output, second] = outputs.get(nameIn(folder, path))!.map((name) => join(folder, name));
    if (second) throw new UserError(`${path} has two outputs, ${output} and ${second}; keep one`);
    const expected = output ? { path: output, bytes: bytesOf(output) } : undefined;
    add(path, stdinTest(path, bytesOf(path), expected));
  }
  for (const output of pathsOf(strays)) {
    throw new UserError(`${output} has no input; add it, empty if the program reads nothing`);
  }
  return tests;
}

function dataIn(folder: string): Record<string, string> {
  const paths = pathsUnder(folder, () => false);
  if (paths.length > MOST_DATA_FILES) {
    throw new UserError(`${folder} has over ${MOST_DATA_FILES} files`);
  }
  return Object.fromEntries(paths.map((path) => [nameIn(folder, path), bytesOf(path).toBase64()]));
}

function nameIn(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

/** Tells whether a setting lists a test: by its id, its file or a folder above it. */
function listedIn(
  setting: "hidden" | "exact",
  settings: AssignmentSettings,
  files: readonly string[],
): (file: string) => boolean {
  const names = settings[setting] ?? false;
  if (typeof names === "boolean") return () => names;
  const plain = (name: string): string => name.normalize().toLowerCase().replace(/\/$/, "");
  const covers = (name: string, file: string): boolean =>
    [file, withoutEnding(file)].map(plain).includes(plain(name)) ||
    plain(file).startsWith(`${plain(name)}/`);
  const unknown = names.find((name) => !files.some((file) => covers(name, file)));
  if (unknown !== undefined) {
    throw new UserError(
      `"${setting}" names ${quote(unknown)}, which is no test or folder in tests`,
    );
  }
  return (file) => names.some((name) => covers(name, file));
}

function withoutEnding(file: string): string {
  return file.replace(INPUT.test(file) ? INPUT : TYPED, "");
}

/** For a course's folder that has no tests/: its inputs and outputs, outside the `others`. */
export function inputsAndOutputs(folder: string, others: readonly string[]): string[] {
  const paths = pathsUnder(folder).filter((path) => !others.some((other) => isWithin(path, other)));
  const { outputs, strays } = pairsAmong(paths.map((path) => nameIn(folder, path)));
  return [...outputs, strays].flat(2).map((name) => join(folder, name));
}

/** A test's id is its path in `folder`, with its ending only if the id is taken without. */
export function readTests(
  folder: string,
  settings: AssignmentSettings,
  paths: readonly string[] = pathsUnder(folder),
): WrittenTest[] {
  const found = [...testsAmong(folder, paths)];
  const files = found.map(([path]) => nameIn(folder, path).normalize());
  const isHidden = listedIn("hidden", settings, files);
  const isExact = listedIn("exact", settings, files);
  const taken = new Set(TAKEN_IDS);
  return found.map(([path, test], index) => {
    const file = files[index];
    const id = [withoutEnding(file), file].find((name) => !taken.has(name.toLowerCase()));
    if (!id) throw new UserError(`${path} differs from another test only in case; rename it`);
    taken.add(id.toLowerCase());
    return {
      ...test,
      id,
      isHidden: test.isHidden || isHidden(file) || HIDDEN_PATH.test(file),
      isExact: test.isExact || isExact(file),
    };
  });
}
