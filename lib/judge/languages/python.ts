import { join, posix } from "node:path";
import { stemOf } from "../file_kinds.ts";
import { scriptPath } from "./interpreted.ts";
import type { Language, Project, Source } from "./language.ts";
import { withoutOwnProgram } from "./own_program.ts";
import CHECK from "./python_check.py" with { type: "text" };

const PYTHON = { name: "python3" };
const IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^()]*\)|.*)/gm;
const STATEMENTS = {
  definition: /^(@|(async |def|class|import|from)\b|\w+ *= *lambda\b)/,
  talk: /\b(input|print|exit|quit) *\(|\bsys\.(stdin|stdout|argv)\b/,
  innerPrint: /(?<=^[ \t]+)print(?= *\()/gm,
  silent: "(lambda *a, **k: None)",
};

/** What follows `from a import` may be a module in the package `a`, and is given as `a.b`. */
function imports({ bareCode }: Source): string[] {
  return [...bareCode.matchAll(IMPORT)].flatMap(([, from = "", list]) => {
    const packages = from.split(".").filter(Boolean);
    const names = list.replace(/\bas\s+\w+/g, "").match(/\w+/g) ?? [];
    return [...packages, ...names.map((name) => [...packages.slice(-1), name].join("."))];
  });
}

/** An editor such as PyCharm looks for modules in the folders above a script too. */
function foldersAbove({ folder, home, tree }: Project, entry: Source): string[] {
  const names = entry.path.split("/").slice(0, -1);
  const isNeeded = posix.dirname(entry.path) !== home ||
    tree.parts.flatMap(imports).some((name) => names.includes(name));
  return isNeeded ? names.map((_, depth) => join(folder.path, ...names.slice(0, depth))) : [];
}

export const python: Language = {
  name: "Python",
  sources: /\.py$/i,
  grammar: "python",
  tools: [PYTHON],
  isInterpreted: true,
  comments: /#.*|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/,
  filler: /\b(?:from|import) .*/,
  start: /^(?!def |class |import |from |print\b)\w[^=\n]*[(:]|\binput\(/m,
  functions: /(?<=\bdef[ \t]+)[\p{L}\d_]+|(?<![\p{L}\d_])[\p{L}\d_]+(?=[ \t]*=[ \t]*lambda\b)/gu,
  definitions: /^(?:def|class)[ \t]+([\p{L}\d_]+)/gmu,
  random: /\b(import|from) (.{0,80}\b)?random\b/,
  uncaughtError: /^Traceback \(most recent call last\):/m,
  parentFolder:
    /^(?=[^]*\b(__file__|getcwd|cwd)\b)[^]*?\b(parents|pardir|(dirname|parent)\b[^]*\b(dirname|parent))\b/,
  imports,

  exports({ path }) {
    const [folder, name] = [posix.basename(posix.dirname(path)), stemOf(path)];
    return name === "__init__" ? [folder] : [name, `${folder}.${name}`];
  },

  adapt: (text, source, tree) => withoutOwnProgram(text, source, tree, STATEMENTS),

  async build(project, entry) {
    const tool = project.folder.require(PYTHON);
    const above = foldersAbove(project, entry);
    const ran = await project.folder.run([tool, "-I", "-c", CHECK, entry.path, ...above]);
    const prefix = above.length > 0 ? ["/usr/bin/env", `PYTHONPATH=${above.join(":")}`] : [];
    const command = (): string[] => [...prefix, tool, "-B", scriptPath(project, entry)];
    return { ran, program: ran.ok ? { command, paths: [entry.path] } : undefined };
  },
};
