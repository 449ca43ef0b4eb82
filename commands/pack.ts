import { UserError } from "../lib/core/errors.ts";
import { count, printable } from "../lib/core/text.ts";
import { inspect, isPresent, writeAtomically } from "../lib/hosts/files.ts";
import { withoutHidden } from "../lib/judge/model/files/hidden.ts";
import { packed, readPacked } from "../lib/judge/model/files/packed.ts";
import { assignmentFrom, judgingOf, openDefinition } from "./assignment.ts";
import { command, TIMEOUT_FLAG } from "./command.ts";

const MANUAL = {
  name: "pack",
  summary:
    "Packs an assignment for students to check their work. It holds the answers and the provided files, and neither the solution nor the hidden tests.",
  usage: ["FOLDER [FLAGS]"],
  flags: {
    out: { value: "FILE", help: "where it goes (the folder's name, with .json)" },
    build: { value: '"SHELL LINE"', help: "how to build the solution, and the students' work" },
    exec: { value: '"CMD ARGS"', help: "how to start it" },
    timeout: TIMEOUT_FLAG,
  },
  example: "parcel --out parcel.json",
} as const;

function isPacked(path: string): boolean {
  try {
    return readPacked(path) !== undefined;
  } catch {
    return false;
  }
}

export const run = command(MANUAL, async ({ positionals: [folder, extra], flags }, host) => {
  if (folder === undefined || extra !== undefined || !inspect(folder)?.isDirectory) {
    throw new UserError(`name one assignment's folder, as in: pack ${MANUAL.example}`);
  }
  const options = { ...judgingOf(flags), explain: host.write };
  const whole = await openDefinition(folder, options, host);
  // A wrong rubric is the teacher's to see, and not the students'.
  assignmentFrom(whole);
  const { build, exec } = options;
  const bytes = packed({ ...whole, commands: build || exec ? { build, exec } : undefined });
  const { out = `${whole.name}.json` } = flags;
  if (isPresent(out) && !isPacked(out)) {
    throw new UserError(`${out} is there, and is no packed assignment; name another with --out`);
  }
  writeAtomically(out, bytes);
  const [shown, { provided = [] }] = [withoutHidden(whole), whole];
  const hidden = [
    ...whole.tests.filter(({ isHidden }) => isHidden).map(({ id }) => id),
    ...provided.filter(({ isHidden }) => isHidden).map(({ path }) => `provided/${path}`),
  ];
  const left = hidden.length > 0 ? `Left out as hidden: ${hidden.join(", ")}.` : "None is hidden.";
  const files = shown.provided?.length
    ? ` and ${count(shown.provided.length, "provided file")}`
    : "";
  const tests = count(shown.tests.length, "test");
  host.write(`${printable(`Wrote ${out}, with ${tests}${files}. ${left}`)}\n`);
});
