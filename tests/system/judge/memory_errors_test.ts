// Crashes and silent errors in real programs, under the real sanitizers.

import { Lifetime } from "../../../lib/hosts/lifetime.ts";
import { BUILDS } from "../../../lib/judge/code_checks.ts";
import { judgeSubmission } from "../../../lib/judge/judge.ts";
import { environmentOf, workerSetup } from "../../../lib/judge/setup.ts";
import { refereeChecks } from "../../../lib/judge/referee/driven_program.ts";
import { abnormalEnd, type Play } from "../../../lib/judge/referee/play.ts";
import type { Referee } from "../../../lib/judge/referee/referee.ts";
import { fail, pass } from "../../../lib/report/result.ts";
import { deepEqual, equal, match } from "../../support/assert.ts";
import { asSubmitted } from "../../support/class.ts";
import { type Sandbox, systemTest } from "../../support/system.ts";

const NEEDS = ["bwrap", "gcc", "nm"];
const SOURCE = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
int deep(int n) { return n < 0 ? 0 : deep(n + 1) + 1; }
int main(int count, char **words) {
  int *none = NULL, list[3] = {0}, zero = count - 1;
  char *block = malloc(4), name[4], kind = getchar();
  if (kind == 'n') return *none;
  if (kind == 'z') return 7 / zero;
  if (kind == 'r') return deep(0);
  if (kind == 's') return strlen((char *)none);
  if (kind == 'h') block[4] = 1;
  if (kind == 'i') return list[count + 2];
  if (kind == 'f') return free(block), block[0];
  if (kind == 'v') return memcpy(block, name + count, 3 + count) == NULL;
  struct winsize screen;
  if (kind == 't' && !ioctl(0, TIOCGWINSZ, &screen) && screen.ws_row == 250) return *none;
}`;

/** It plays one game for each input. All but the last have a check, which fails on a crash. */
function refereeOf(inputs: string[]): Referee<Play[]> {
  return {
    game: "crashes",
    settings: {},
    terminal: { columns: 80, rows: 24 },
    async observe(launcher) {
      const plays = [];
      for (const input of inputs) {
        const terminal = input === "t" ? { columns: 2000, rows: 250 } : undefined;
        await using play = await launcher.open({ pin: 1, terminal });
        await play.type(input);
        plays.push(play);
      }
      return plays;
    },
    checks: inputs.slice(0, -1).map((id, index) => ({
      id,
      title: id,
      judge({ [index]: play }) {
        const end = abnormalEnd(play.last);
        return end ? fail(`It ${end}.`, play.evidence({ rule: "", expected: "" })) : pass("Fine.");
      },
    })),
  };
}

function judge(box: Sandbox, inputs: string, options: { advises?: boolean; build?: string }) {
  const judging = { timeoutSeconds: 30, ...options };
  const setup = workerSetup({ assignment: { name: "" }, judging, isSandboxed: true });
  return judgeSubmission(
    { files: asSubmitted({ "my work/main.c": SOURCE }), remarks: [] },
    {
      hints: { program: "a", functions: [], words: [] },
      checks: [BUILDS, ...refereeChecks(refereeOf([...inputs]))],
    },
    judging,
    environmentOf(setup, box.folder, new Lifetime()),
  );
}

systemTest("a crash names its place, its cause and its input", async (box) => {
  const { findings: { n, r, s, t, h }, notes } = await judge(box, "nrsthz", {});
  equal(
    n.summary,
    "It crashed (SIGSEGV). At my work/main.c:9 it uses a null pointer, after n is typed.",
  );
  equal(n.details?.at(-1)?.text, "my work/main.c:9: if (kind == 'n') return *none;");
  match(r.summary, /main.c:5 it runs out of stack/);
  match(s.summary, /main.c:12 it uses a null pointer/);
  match(t.summary, /main.c:18 it uses a null pointer/, "it needs the game's own terminal");
  equal(h.verdict, "pass");
  deepEqual(notes!.map(({ id }) => id), ["crash"]);
  match(notes![0].summary, /main.c:10 it divides a whole number by zero, after z/);
}, NEEDS);

systemTest(
  "on request, silent errors and warnings are noted, and change no verdict",
  async (box) => {
    const { findings, notes } = await judge(box, "hifv.", { advises: true });
    deepEqual(new Set(Object.values(findings).map(({ verdict }) => verdict)), new Set(["pass"]));
    deepEqual(notes!.map(({ summary }) => summary.replace(/.*main|, after.*| \d+ warn.*/g, "")), [
      ".c:13 it writes outside a block of 4 bytes that it allocated",
      ".c:14 it uses index 3 of an array of 3",
      ".c:15 it reads memory that it has already freed",
      ".c:16 it reads outside the variable name",
      "With -Wall -Wextra the compiler gives",
    ]);
    match(notes!.at(-1)!.details![0].text, /main.c:6:\d+: warning: unused parameter 'words'/);
  },
  NEEDS,
);

systemTest("a crash stands as it is where the sanitizers cannot run", async (box) => {
  const { findings, notes } = await judge(box, "n.", {
    build: "gcc -static -w main.c",
    advises: true,
  });
  deepEqual([findings.n.verdict, findings.n.summary, notes], ["fail", "It crashed (SIGSEGV).", []]);
}, NEEDS);
