// Every command, run from a URL.

import { equal, match } from "../support/assert.ts";
import { handIn, submission } from "../support/class.ts";
import { WIN } from "../support/games.ts";
import { reviewAndGrade } from "../support/review.ts";
import { ROOT, systemTest } from "../support/system.ts";

function serveProject() {
  return Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    ({ url }) =>
      Deno.readFile(ROOT + new URL(url).pathname).then(
        (bytes) => new Response(bytes),
        () => new Response(null, { status: 404 }),
      ),
  );
}

systemTest("every game and command runs from a URL", async (box) => {
  await using server = serveProject();
  // Deno keeps what it fetched under the URL, so a cache of the test's own holds no stale code.
  const { npmCache } = JSON.parse((await box.run([Deno.execPath(), "info", "--json"])).stdout);
  Deno.mkdirSync(box.path("cache"));
  Deno.symlinkSync(npmCache, box.path("cache/npm"));
  const cli = [Deno.execPath(), "run", "-qA", `http://127.0.0.1:${server.addr.port}/cli.ts`];
  const env = { DENO_DIR: box.path("cache") };
  async function reprise(args: string, input = "") {
    const { code, stdout, stderr } = await box.run([...cli, ...args.split(" ")], { input, env });
    equal(code, 0, `${args}: ${stderr}`);
    return stdout;
  }

  match(await reprise("rpsls --record rpsls.txt", "1\n0\n"), /Rounds played: 1/);
  match(await reprise(`bomber ${WIN.args} --par`, WIN.input), /You win![^]*Par: /);
  match(await reprise(`bomber ${WIN.args} --puzzle`, WIN.input), /The best game:/);
  const corners = "0 0\n0 15\n15 0\n15 15\n0 5\n0 10\n15 5\n15 10\n5 0\n10 0\n";
  match(await reprise("daily", corners), /Streak: /);
  match(await reprise("play", "Puzzle\nquit\nScores\n"), /The best game:[^]*alice/);

  handIn(box, "class/ada", submission("correct"));
  await box.run(["gcc", "class/ada/main.c", "class/ada/game.c", "-o", "game"]);
  await reprise("record theirs.txt --exec ./game", "1\n0\n");
  match(await reprise("replay rpsls.txt"), /1 passed/);
  match(await reprise("replay theirs.txt --exec ./game"), /1 passed/);
  match(await reprise("referee rpsls --exec ./game"), /winner/);
  match(await reprise("mark rpsls class"), /1 judged/);
  match(box.read("marks/marks.csv"), /^"?ada.*pass/m);
  await reviewAndGrade(box, cli, "Readability", env);
}, ["bwrap", "gcc", "make", "nm"]);
