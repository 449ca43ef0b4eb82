import { REPRISE, ROOT, Sandbox } from "../support/system.ts";
import { medians, timed } from "./measure.ts";
import { printTable } from "./table.ts";

const TURNS = 5;

export async function benchReferee() {
  const box = new Sandbox();
  try {
    const rows = [];
    for (const game of ["rpsls", "bomber"]) {
      const source = `${ROOT}/tests/system/fixtures/${game}/${game}.c`;
      const [compiling, judging] = await medians(
        TURNS,
        timed(box, ["cc", source, "-o", game]),
        timed(box, [...REPRISE, "referee", game, "--exec", `./${game}`]),
      );
      const seconds = [judging, compiling].map((ms) => `${(ms / 1000).toFixed(2)} s`);
      rows.push([game, ...seconds, `${(judging / compiling).toFixed(1)}×`]);
    }
    printTable(
      `Refereeing a correct C program, the whole command: the median of ${TURNS} turns`,
      ["Game", "Refereeing it", "Compiling it", "Time against compiling"],
      rows,
    );
  } finally {
    Deno.removeSync(box.folder, { recursive: true });
  }
}

if (import.meta.main) await benchReferee();
