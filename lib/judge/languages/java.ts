import { join, posix } from "node:path";
import { walk } from "../../hosts/files.ts";
import { stemOf } from "../file_kinds.ts";
import type { Language, Program, Project, Source } from "./language.ts";
import { anyOf, C_COMMENTS, replaceInCode } from "./syntax.ts";

const JAVAC = { name: "javac", package: "default-jdk-headless" };
const JAVA = { name: "java", package: "default-jdk-headless" };
const CLASSES = ".reprise-classes";
/** A collector with no threads of its own, and no file of statistics. */
const JVM_FLAGS = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
/** javac is done before the optimising compiler would pay for itself. */
const JAVAC_JVM_FLAGS = [...JVM_FLAGS, "-XX:TieredStopAtLevel=1"].map((flag) => `-J${flag}`);
/** Joining strings in the old way spares each run the making of classes for it. */
const JAVAC_FLAGS = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline"];

const COMMENTS = anyOf(C_COMMENTS, /"""[^]*?(?:"""|$)/);
const MAIN = /\bvoid\s+main\s*\(/;
const TYPE = /\b(?:class|enum|interface|record)\s+([\p{L}\d_$]+)/gu;
const PACKAGE = /\bpackage[ \t]+[\w.]+[ \t]*;/;
const PUBLIC_CLASS = /\bpublic(?= (?:final )?class )/;

function escaped(character: string): string {
  return `\\u00${character.charCodeAt(0).toString(16)}`;
}

function typesIn({ bareCode }: Source): string[] {
  return [...bareCode.matchAll(TYPE)].map(([, name]) => name);
}

function packageOf({ bareCode }: Source): string[] {
  return PACKAGE.exec(bareCode)?.[0].match(/\w+/g)?.slice(1) ?? [];
}

/** The full name of the class that holds `main`. */
function mainClassOf(source: Source): string {
  const before = source.bareCode.slice(0, source.bareCode.search(MAIN));
  const enclosing: (string | undefined)[] = [];
  let declared: string | undefined;
  for (const [token, name] of before.matchAll(new RegExp(`${TYPE.source}|[{}]`, "gu"))) {
    if (token === "{") enclosing.push(declared);
    if (token === "}") enclosing.pop();
    declared = name;
  }
  const name = enclosing.filter(Boolean).join("$") || stemOf(source.path);
  return [...packageOf(source), name].join(".");
}

/** The folder in which the folders of a source's package start. */
function sourceRootOf(source: Source): string {
  const folder = posix.dirname(source.path);
  const ending = packageOf(source).join("/");
  return `/${folder}`.endsWith(`/${ending}`) ? folder.slice(0, -ending.length) : folder;
}

/** What is provided comes first, so that it wins. The rest is there for its resources too. */
function classPath({ folder, files, home }: Project, entry: Source, classes: string): string {
  const jars = files.filter(({ path }) => /\.jar$/i.test(path));
  const provided = jars.filter(({ providedAs }) => providedAs).map(({ path }) => path);
  const root = sourceRootOf(entry);
  const resources = root.replace(/\bjava\/?$/, "resources");
  return [
    ...new Set([...provided, home, classes, ...jars.map(({ path }) => path), root, resources]),
  ]
    .map((path) => join(folder.path, path)).join(":");
}

function programIn(classes: string, project: Project, entry: Source, paths: string[]): Program {
  const command = (): string[] => [
    ...[project.folder.require(JAVA), ...JVM_FLAGS],
    ...["-cp", classPath(project, entry, classes), mainClassOf(entry)],
  ];
  return { command, paths };
}

export const java: Language = {
  name: "Java",
  sources: /\.java$/i,
  libraries: /\.(jar|class)$/i,
  grammar: "java",
  tools: [JAVAC, JAVA],
  comments: COMMENTS,
  filler: /\b(?:import|package) .*|\b(?:final|static|public|private)\b|[{};]/,
  start: MAIN,
  // A method's name follows its type, and is followed by its parameters and its body.
  functions:
    /(?=[\p{L}_$])(?<=[\p{L}\d_>\]]\s+)(?<!\b(?:new|else|record)\s+)[\p{L}\d_$]+(?=\s*\((?:[^()]|\([^()]*\))*\)[\s[\]]*(?:throws[\w\s,.]+)?\{)/gu,
  definitions: TYPE,
  random: /\b\w*[Rr]andom\s*[(.]|\bshuffle\s*\(/,
  uncaughtError: /Exception in thread "/,
  errors: {
    missing: [/error: package ([\w.]+) does not exist/],
    elsewhere: [/preview feature|not supported in -source|^void main/m],
    certain:
      /error: (.* expected$|illegal |reached end of file|unclosed |not a statement|'\w+' without|missing return|incompatible types|unreachable|unreported exception|variable \S+ (might not|is already))/,
  },

  imports: ({ bareCode }) => bareCode.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [],
  exports: typesIn,

  adapt(saved, source, { sources }) {
    // Editors on Windows save Latin-1, which javac refuses even in a comment.
    const text = source.text.includes("\ufffd") ? saved.replace(/[\x80-\xff]/g, escaped) : saved;
    // `java File.java` takes a public class whose name is not its file's, but javac does not.
    const isOwnName = typesIn(source).includes(stemOf(source.path));
    const named = isOwnName ? text : replaceInCode(text, COMMENTS, PUBLIC_CLASS, "");
    // Provided classes with no package and a student's in one could not name each other.
    const [provided, own] = [true, false].map((isProvided) =>
      sources.filter((each) => each.language === java && each.isProvided === isProvided)
        .map((each) => packageOf(each).join("."))
    );
    const isApart = provided.includes("") && new Set(own).size === 1 && !provided.includes(own[0]);
    return isApart ? replaceInCode(named, COMMENTS, PACKAGE, "") : named;
  },

  async build(project, entry) {
    const { folder, tree: { parts } } = project;
    const paths = parts.map(({ path }) => path);
    const ran = await folder.run([
      // In the C locale, Java cannot open a file with an accent in its path.
      ...["env", "LC_ALL=C.UTF-8", folder.require(JAVAC), ...JAVAC_JVM_FLAGS, ...JAVAC_FLAGS],
      ...["-d", CLASSES, "-cp", classPath(project, entry, CLASSES)],
      ...["-sourcepath", join(folder.path, sourceRootOf(entry))],
      ...paths.map((path) => join(folder.path, path)),
    ]);
    if (!ran.ok) return { ran };
    if (MAIN.test(entry.bareCode)) {
      return { ran, program: programIn(CLASSES, project, entry, paths) };
    }
    return { ran: { ok: false, output: "error: no class has a main method" } };
  },

  programLeft(project) {
    const { folder, tree: { entry } } = project;
    if (!entry) return undefined;
    const ending = `/${mainClassOf(entry).replaceAll(".", "/")}.class`;
    const found = walk(folder.path, { onError() {} })
      .find(({ isFile, path }) => isFile && path.endsWith(ending))?.path.slice(folder.path.length);
    if (!found) return undefined;
    return programIn(found.slice(0, -ending.length), project, entry, [found.slice(1)]);
  },
};
