import { readScores } from "../../../games/bomber/scores/log.ts";
import { siblingPath } from "../../../lib/hosts/log_file.ts";
import { playGame } from "../../../mod.ts";
import { deepEqual, equal } from "../../support/assert.ts";
import { record } from "../../support/games.ts";

Deno.test("a sibling's name goes before the extension", () => {
  for (
    const [log, sibling] of [
      ["a/scores.jsonl", "a/scores.daily.jsonl"],
      ["a.b/scores", "a.b/scores.daily"],
      ["a.b\\.scores", "a.b\\.scores.daily"],
      ["/dev/null", "/dev/null"],
    ]
  ) equal(siblingPath(log, "daily"), sibling);
});

Deno.test("reading scores tells what it skipped, and never sees a sibling's lines", async () => {
  const readings: unknown[] = [];
  await playGame(async (_args, host) => {
    await host.openLog(undefined, "daily").append("a day");
    readings.push(await readScores(host, {}, () => {}));
    await host.openLog().append(`${record({})}\ndamaged`);
    readings.push(await readScores(host, {}, () => {}));
  });
  deepEqual(readings, [{ skipped: 0, exists: false }, { skipped: 1, exists: true }]);
});
