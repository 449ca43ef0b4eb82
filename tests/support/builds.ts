// Judges real submissions in the sandbox. A referee that only starts the program keeps this quick.

import { rpsls } from "../../assignments/rpsls/assignment.ts";
import { Lifetime } from "../../lib/hosts/lifetime.ts";
import type { Assignment } from "../../lib/judge/assignment.ts";
import type { JudgeOptions } from "../../lib/judge/build/candidate.ts";
import type { Toolchain } from "../../lib/judge/build/tools.ts";
import type { SubmittedFile } from "../../lib/judge/file_kinds.ts";
import { judgeSubmission } from "../../lib/judge/judge.ts";
import { providedStarts } from "../../lib/judge/model/files/provided_start.ts";
import { refereeChecks } from "../../lib/judge/referee/driven_program.ts";
import { environmentOf, workerSetup } from "../../lib/judge/setup.ts";
import { pass } from "../../lib/report/result.ts";
import { equal, match } from "./assert.ts";
import { asSubmitted, type Files } from "./class.ts";
import type { Sandbox } from "./system.ts";

/** Its summary is what the program printed. */
export const [STARTS] = refereeChecks({
  game: "rpsls",
  checks: [{ id: "starts", title: "It starts", judge: pass }],
  settings: {},
  terminal: { columns: 80, rows: 24 },
  async observe(launcher) {
    await using play = await launcher.open({ pin: 1 });
    return play.last.printed;
  },
});

type Some = Files | SubmittedFile[];

export interface Given extends Partial<JudgeOptions> {
  assignment?: Pick<Assignment, "hints" | "checks">;
  provided?: Some;
  mended?: Some;
  earlier?: Some;
  /** Changes the tools that this machine seems to have. */
  tools?: (found: Toolchain) => Toolchain;
}

const RPSLS = { hints: rpsls.hints, checks: [...rpsls.checks.slice(0, 4), STARTS] };
const filesOf = (some: Some) => Array.isArray(some) ? some : asSubmitted(some);

/** Gives the verdicts, by default of build, functions, separate-files, no-globals and starts. */
export function marker(box: Sandbox, usual: Given = {}) {
  const setup = workerSetup({
    assignment: rpsls,
    judging: { timeoutSeconds: 30 },
    isSandboxed: true,
  });
  const environment = environmentOf(setup, box.folder, new Lifetime());
  return async (files: Some, given: Given = {}) => {
    const { assignment = RPSLS, provided = [], mended = [], earlier = [], tools, ...options } = {
      ...usual,
      ...given,
    };
    const { findings, remarks, isProvisional } = await judgeSubmission(
      { files: filesOf(files), mended: filesOf(mended), earlier: filesOf(earlier), remarks: [] },
      {
        ...assignment,
        hints: { ...assignment.hints, starts: providedStarts(filesOf(provided), filesOf(files)) },
        provided: filesOf(provided),
      },
      { ...setup.judging, ...options },
      {
        ...environment,
        scratch: Deno.makeTempDirSync({ dir: box.folder }),
        toolchain: tools?.(setup.toolchain) ?? setup.toolchain,
      },
    );
    const verdicts = Object.values(findings).map(({ verdict }) => verdict).join(" ");
    return { verdicts, text: JSON.stringify([findings, remarks]), isProvisional };
  };
}

/** Each case is a submission, its verdicts, and a pattern that its findings hold. */
export async function holds(box: Sandbox, cases: [Some, string, RegExp, Given?][], usual?: Given) {
  const judge = marker(box, usual);
  const results = await Promise.all(cases.map(([files, , , given]) => judge(files, given)));
  for (const [index, { verdicts, text }] of results.entries()) {
    equal(verdicts, cases[index][1], `case ${index}: ${verdicts}: ${text}`);
    match(text, cases[index][2]);
  }
}
