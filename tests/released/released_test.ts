// Commit e144959, the first release, wrote the files in this folder. They must never be rewritten.

import { assertReplay } from "../../mod.ts";
import { deepEqual, match } from "../support/assert.ts";
import { withLog } from "../support/games.ts";
import classic from "./classic.txt" with { type: "text" };
import classicGolden from "./classic.golden" with { type: "text" };
import hunt from "./hunt.txt" with { type: "text" };
import huntGolden from "./hunt.golden" with { type: "text" };
import rpsls from "./rpsls.txt" with { type: "text" };
import rpslsGolden from "./rpsls.golden" with { type: "text" };
import scores from "./scores.jsonl" with { type: "text" };

Deno.test("transcripts of format 1 still give their goldens, byte for byte", async () => {
  for (
    const [transcript, golden] of [[classic, classicGolden], [hunt, huntGolden], [
      rpsls,
      rpslsGolden,
    ]]
  ) {
    await assertReplay(transcript, golden, { strict: true });
  }
});

Deno.test("a score log of format 1 still opens whole, and verifies", async () => {
  const { status, stdout, stderr } = await withLog([scores], "--verify");
  deepEqual([status, stdout, stderr], [0, "3 games checked, 0 failed\n", ""]);
  match((await withLog([scores], "--top 9")).stdout, / 112\.30 .* win +Zoë 太\n$/);
  match((await withLog([scores], "--top 9 --mode hunt")).stdout, / -17\.72 .* b\n.* loss +a\n$/);
});
