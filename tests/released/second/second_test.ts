// Commit 260e9c8 wrote the files in this folder: its rubrics, its example of each setting of an
// adapter, and a daily log. They must never be rewritten.

import { ASSIGNMENTS } from "../../../assignments/all.ts";
import { readHistory } from "../../../games/bomber/daily/history.ts";
import { parseJson, settingsSchema } from "../../../lib/core/schema.ts";
import { rubricSchema } from "../../../lib/judge/rubric.ts";
import { playGame } from "../../../mod.ts";
import { deepEqual } from "../../support/assert.ts";
import bomberAdapter from "./bomber.adapter.json" with { type: "text" };
import bomberRubric from "./bomber.rubric.json" with { type: "text" };
import rpslsAdapter from "./rpsls.adapter.json" with { type: "text" };
import rpslsRubric from "./rpsls.rubric.json" with { type: "text" };
import daily from "./scores.daily.jsonl" with { type: "text" };

const FILES = {
  rpsls: [rpslsAdapter, rpslsRubric, 90],
  bomber: [bomberAdapter, bomberRubric, 80],
} as const;

Deno.test("released adapters and rubrics still open whole", () => {
  for (const [game, [adapter, rubric, byChecks]] of Object.entries(FILES)) {
    const { adapterSettings, checks } = ASSIGNMENTS.find(({ name }) => name === game)!;
    deepEqual(parseJson(adapter, game, settingsSchema(adapterSettings)), JSON.parse(adapter));
    const rows = parseJson(rubric, game, rubricSchema(checks.map(({ id }) => id)));
    deepEqual(rows.map(({ name }) => name), Object.keys(JSON.parse(rubric)));
    deepEqual(rows.flatMap((row) => Object.values(row.checks)).reduce((a, b) => a + b), byChecks);
  }
});

Deno.test("a daily log of format 1 still opens whole", async () => {
  const { stderr } = await playGame(async (_args, host) => {
    const log = host.openLog();
    await log.append(daily);
    const { date, moves, result } = JSON.parse(daily.trim().split("\n").at(-1)!);
    const attempt = (await readHistory(host, log)).get(date)!;
    deepEqual([attempt.moves.map(({ row, col }) => [row, col]), attempt.result], [moves, result]);
  });
  deepEqual(stderr, "");
});
