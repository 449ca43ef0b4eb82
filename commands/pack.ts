import { UserError } from "../lib/core/errors.ts";
import { count, printable } from "../lib/core/text.ts";
import { inspect, isPresent, writeAtomically } from "../lib/hosts/files.ts";
import { packedText, readPacked, withoutHidden } from "../lib/judge/model/files/packed.ts";
import { assignmentFrom, openDefinition } from "./assignment.ts";
import { command, TIMEOUT_FLAG, timeoutArg } from "./command.ts";

const MANUAL = {
  name: "pack",
  summary:
    "Packs an assignment for students to check their work. It holds the model's answers, and neither its source nor the hidden tests.",
  usage: ["FOLDER [FLAGS]"],
  flags: {
    out: { value: "FILE", help: "where it goes (the folder's name, with .json)" },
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
  const options = { timeoutSeconds: timeoutArg(flags.timeout), explain: host.write };
  const whole = await openDefinition(folder, options, host);
  // A wrong rubric is the teacher's to see, and not the students'.
  assignmentFrom(whole);
  const packed = withoutHidden(whole);
  const { out = `${whole.name}.json` } = flags;
  if (isPresent(out) && !isPacked(out)) {
    throw new UserError(`${out} is there, and is no packed assignment; name another with --out`);
  }
  writeAtomically(out, new TextEncoder().encode(packedText(packed)));
  const hidden = whole.tests.filter(({ isHidden }) => isHidden).map(({ id }) => id);
  const left = hidden.length > 0 ? `Left out as hidden: ${hidden.join(", ")}.` : "None is hidden.";
  host.write(`${printable(`Wrote ${out}, with ${count(packed.tests.length, "test")}. ${left}`)}\n`);
});
