// Disguised copies among independent C programs, beside sim_c, and the time that a class takes.

import { basename, join } from "node:path";
import { below, randomSeeded } from "../../lib/core/random.ts";
import { walk } from "../../lib/hosts/files.ts";
import { similarPairs } from "../../lib/marking/similar/pairs.ts";
import { disguised, DISGUISES } from "../support/disguise.ts";
import { ROOT, Sandbox } from "../support/system.ts";
import { printTable, range } from "./table.ts";

type Sources = { path: string; text: string }[];
type Pair = { a: string; b: string; score: number };

const LEAST_LINES = 40;

/** Each C file under a folder is one program. */
function programsIn(folder: string) {
  return walk(folder).filter(({ name }) => name.endsWith(".c"))
    .map(({ path }) => Deno.readTextFileSync(path))
    .filter((text) => text.split("\n").length >= LEAST_LINES).toArray();
}

async function simC(box: Sandbox, students: Map<string, Sources>): Promise<Pair[]> {
  for (const [name, sources] of students) box.write(name, sources.map(({ text }) => text).join(""));
  const { stdout } = await box.run([
    "sim_c",
    "-p",
    "-e",
    "-s",
    "-T",
    "-t1",
    "-a",
    ...students.keys(),
  ]);
  return [...stdout.matchAll(/^(\S+) consists for (\d+) % of (\S+) material/gm)]
    .map(([, a, percent, b]) => ({ a: basename(a), b: basename(b), score: Number(percent) / 100 }));
}

/** How many copies score above every pair of independent programs, and that highest score. */
function separation(pairs: Pair[]) {
  const isCopy = ({ a, b }: Pair) => parseInt(a) === parseInt(b);
  const highest = Math.max(0, ...pairs.filter((pair) => !isCopy(pair)).map(({ score }) => score));
  const above = pairs.filter(({ score }) => score > highest).map(({ a }) => parseInt(a));
  return [new Set(above).size, highest];
}

/** A class whose every program is 200 lines, in runs of three from anywhere in these. */
function secondsFor(size: number, programs: string[]) {
  const lines = programs.join("\n").split("\n").filter((line) => /^[^/*]*;/.test(line));
  const prng = randomSeeded(size);
  const texts = range(size).map(() =>
    range(67).flatMap(() => lines.slice(below(lines.length, prng)).slice(0, 3)).join("\n")
  );
  const started = performance.now();
  similarPairs(range(size).map(String), (name) => [{ path: "a.c", text: texts[Number(name)] }]);
  return ((performance.now() - started) / 1000).toFixed(1);
}

export async function benchSimilar(folder = join(ROOT, "tests")) {
  const programs = programsIn(folder);
  const box = new Sandbox();
  const hasSim = (await box.shell("command -v sim_c")).code === 0;
  const rows = [];
  for (const [level, disguise] of DISGUISES.entries()) {
    const students = new Map(programs.flatMap((text, index): [string, Sources][] => [
      [`${index}-own`, [{ path: "own.c", text }]],
      [`${index}-copy`, disguised(text, level, index)],
    ]));
    const ours = similarPairs([...students.keys()], (name) => students.get(name)!);
    const listed = ours.filter(({ a, b }) => parseInt(a) === parseInt(b)).length;
    const theirs = hasSim ? separation(await simC(box, students)) : ["no sim_c", ""];
    rows.push([disguise, listed, ...separation(ours), ...theirs]);
  }
  Deno.removeSync(box.folder, { recursive: true });
  printTable(
    `A disguised copy of each of ${programs.length} independent programs`,
    [
      "Disguise",
      "Listed",
      "Above all others",
      "Highest other",
      "sim_c: above all others",
      "sim_c: highest other",
    ],
    rows,
  );
  printTable(
    "Comparing a class",
    ["Students", "Seconds"],
    [200, 2000].map((size) => [size, secondsFor(size, programs)]),
  );
}
