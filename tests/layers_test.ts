// The import rules of docs/code.md, held against the module graph that Deno itself reports.

import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { walk } from "../lib/hosts/files.ts";
import { deepEqual, ok } from "./support/assert.ts";
import { ROOT, type Sandbox, systemTest } from "./support/system.ts";

interface Import {
  from: string;
  to: string;
}

const RULES = /^games\/\w+\/rules\//;
const LOGIC = /^games\/\w+\/(session\.ts|solver\/|opponent\/|scores\/)/;
const VIEWS = /^games\/\w+\/(lines|screen|puzzle|daily)\//;
const ASSIGNMENT = /^assignments\/\w+\//;

/** An import only points down this list. */
const LAYERS = [
  "commands/",
  "assignments/",
  "games/",
  ..."desk marking judge replay report driver hosts tui core".split(" ").map((name) =>
    `lib/${name}/`
  ),
];
const depthOf = (file: string) => LAYERS.findIndex((layer) => file.startsWith(layer));

/** Within that order, all that the modules on the left may import. */
const ALLOWED: [RegExp, ...RegExp[]][] = [
  [/^lib\/(core|tui)\//, /^lib\//, /^node:util$|^npm:/],
  [RULES, /^lib\/core\//, RULES],
  [LOGIC, /^lib\/core\//, RULES, LOGIC],
  [VIEWS, /^lib\/(core|tui)\//, RULES, LOGIC, VIEWS],
  [/^games\//, /^(lib|games)\//, /^node:/],
  [ASSIGNMENT, /^lib\/(core|judge|report)\//, RULES, /^assignments\//, /^npm:/],
  [/^assignments\//, /^(lib|assignments|games\/\w+\/rules)\//, /^npm:/],
];

function sourceFiles() {
  const below = (
    folder: string,
  ) => [...walk(`${ROOT}/${folder}`).filter((entry) => entry.isFile).map(({ path }) => path)];
  return [
    `${ROOT}/cli.ts`,
    `${ROOT}/mod.ts`,
    `${ROOT}/testing.ts`,
    ...["assignments", "commands", "games", "lib"].flatMap(below),
  ]
    .filter((path) => path.endsWith(".ts"));
}

async function readImports(box: Sandbox): Promise<Import[]> {
  box.write("all.ts", sourceFiles().map((path) => `import ${JSON.stringify(path)};\n`).join(""));
  const info = [Deno.execPath(), "info", "--json", "-c", `${ROOT}/deno.json`, "all.ts"];
  const nameOf = (url: string) =>
    url.startsWith("file:") ? relative(ROOT, fileURLToPath(url)) : url;
  type Resolved = { specifier: string };
  type Module = Resolved & {
    dependencies?: { code?: Resolved; type?: Resolved }[];
  };
  return (JSON.parse((await box.run(info)).stdout).modules as Module[])
    .filter(({ specifier }) =>
      specifier.startsWith("file:") && !specifier.endsWith(box.path("all.ts"))
    )
    .flatMap(({ specifier, dependencies = [] }) =>
      dependencies.map(({ code, type }) => ({
        from: nameOf(specifier),
        to: nameOf((code ?? type)!.specifier),
      }))
    );
}

function findCycle(imports: Import[]) {
  const done = new Set<string>();
  const visit = (path: string[], file: string): string[] | undefined => {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (done.has(file)) return undefined;
    done.add(file);
    return imports.values().filter(({ from }) => from === file)
      .map(({ to }) => visit([...path, file], to)).find(Boolean);
  };
  return imports.values().map(({ from }) => visit([], from)).find(Boolean);
}

const gameOf = (file: string) => /^(?:games|assignments)\/(\w+)\//.exec(file)?.[1];

systemTest("the layers import only what they may", async (box) => {
  const imports = await readImports(box);
  ok(imports.some(({ from, to }) => from === "games/all.ts" && to === "games/rpsls.ts"));
  const holds = (rule: string, isBroken: (found: Import) => unknown) =>
    deepEqual(imports.filter(isBroken).map(({ from, to }) => `${from} > ${to}`), [], rule);

  holds(
    "an import only points down",
    ({ from, to }) => !/^(node|npm):/.test(to) && depthOf(to) < depthOf(from),
  );
  holds(
    "the inner layers import only what is listed",
    ({ from, to }) =>
      ALLOWED.some(([layer, ...allowed]) =>
        layer.test(from) && !allowed.some((one) => one.test(to))
      ),
  );
  holds(
    "a game, or its assignment, imports nothing of another",
    ({ from, to }) => gameOf(from) && gameOf(to) && gameOf(from) !== gameOf(to),
  );
  holds(
    "a game never chooses its host",
    ({ from, to }) =>
      gameOf(from) && gameOf(from) !== "bomber_armv8" &&
      /^lib\/hosts\/(process|memory|launch)/.test(to),
  );
  deepEqual(findCycle(imports), undefined);
});

systemTest("rules, sessions, solvers, views and checks do not touch Deno", () => {
  const files = sourceFiles().map((path) => relative(ROOT, path));
  const pure = files.filter((file) =>
    [RULES, LOGIC, VIEWS, ASSIGNMENT, /^lib\/(core|tui)\//].some((layer) => layer.test(file))
  );
  deepEqual(pure.filter((file) => /\bDeno\.\w/.test(Deno.readTextFileSync(`${ROOT}/${file}`))), []);
});

function filesMatching(pattern: RegExp) {
  return sourceFiles().filter((path) => pattern.test(Deno.readTextFileSync(path)))
    .map((path) => relative(ROOT, path));
}

systemTest("only the list of commands and the hash of the source import a computed path", () => {
  deepEqual(filesMatching(/\bimport\((?!\s*[")])/), [
    "commands/all.ts",
    "lib/judge/source_hash.ts",
  ]);
});
