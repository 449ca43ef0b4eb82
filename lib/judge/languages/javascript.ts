// JavaScript, as Node runs it.

import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { stemOf } from "../file_kinds.ts";
import { checkedBy } from "./interpreted.ts";
import type { Attempt, Language, Project, Source } from "./language.ts";
import { withoutOwnProgram } from "./own_program.ts";
import { anyOf, C_COMMENTS } from "./syntax.ts";

const NODE = { name: "node", package: "nodejs" };
const SOURCES = /\.[cm]?js$/i;
const IMPORT = /\b(?:require\s*\(|import\s*\(?|from)\s*["']([^"'\n]+)["']/g;
const MODULE_SYNTAX = /^[ \t]*(import[ \t]+[\w{*"]|export[ \t])/m;
const WEB_PAGE = /(?<![\w.])(document|window)\.(get|query|add|create|write|on|prompt|alert)/;
const STATEMENTS = {
  definition:
    /^((async |function|class|import|export|module\.exports|exports)\b|\w+ \w+ *= *(async|function|(\w+|\([^()]*\)) *=>))/,
  talk: /\bconsole\.|\bprocess\.(stdin|stdout|argv|exit)\b|\breadFileSync\(0|\bprompt\(/,
  innerPrint: /(?<=^[ \t]+)console\.log(?= *\()/gm,
  silent: "Array.of",
};
/** Fails with the first of its arguments that Node cannot find from the current folder. */
const FIND_MODULES = `for (const name of process.argv.slice(1)) try { require.resolve(name) }
  catch (error) { if (error.code === "MODULE_NOT_FOUND") {
    console.log("This needs the module " + name + "."); process.exit(1) } }`;

function importedBy({ code }: Source): string[] {
  return [...code.matchAll(IMPORT)].map(([, name]) => name);
}

async function build(project: Project, entry: Source): Promise<Attempt> {
  const { folder, home, tree: { parts } } = project;
  if (WEB_PAGE.test(entry.bareCode)) {
    return { ran: { ok: false, output: "This needs a web browser." } };
  }
  const packages = parts.flatMap(importedBy).filter((name) =>
    /^[@\w]/.test(name) && !isBuiltin(name)
  );
  if (packages.length > 0) {
    const ran = await folder.run([folder.require(NODE), "-e", FIND_MODULES, ...packages], home);
    if (!ran.ok) return { ran };
  }
  return await checkedBy(NODE, "--check")(project, entry);
}

export const javascript: Language = {
  name: "JavaScript",
  sources: SOURCES,
  grammar: "javascript",
  tools: [NODE],
  isInterpreted: true,
  comments: anyOf(C_COMMENTS, /`(?:\\.|[^`\\])*`?/),
  filler: /\bimport .*|\b(?:const|let|var)\b|[{};]/,
  start: /^(?!function |async function |class |import |export |module\.)\w[^=\n]*\(|\bstdin\b/m,
  definitions: /^(?:export )?(?:function |class |exports\.|const (?=\w+ = .*=>))([\w$]+)/gm,
  random: /\bMath\.random\b|\brandomInt\b/,
  uncaughtError: /^error: Uncaught |^ +at .+:\d+:\d+\)?$/m,
  build,

  recognises: ({ path }) => SOURCES.test(path) && !path.includes("node_modules/"),
  imports: (source) => importedBy(source).filter((name) => name.startsWith(".")).map(stemOf),

  exports({ path }) {
    const name = stemOf(path);
    return name === "index" ? [name, posix.basename(posix.dirname(path))] : [name];
  },

  adapt: (text, source, tree) => withoutOwnProgram(text, source, tree, STATEMENTS),

  /** Before version 22, Node takes `import` in a file named .js only if package.json says so. */
  impliedFiles({ parts }) {
    const isModule = parts.some(({ path, code }) =>
      /\.js$/i.test(path) && MODULE_SYNTAX.test(code)
    );
    return { "package.json": JSON.stringify({ type: isModule ? "module" : "commonjs" }) };
  },
};
