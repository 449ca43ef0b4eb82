// Tells ARMv8 assembly that a compiler made from what a person wrote.

const INSTRUCTION = /^[ \t]*[a-z][a-z.]*[ \t]+(?:[wxsd]\d+|sp)\b.*/gim;
/** A load or store of a scratch register at a plain offset in the frame. */
const SPILL = /^\s*(?:ld|st)u?r\w*\s+[wxsd](?:[0-2]|8|9),\s*\[(?:sp|x29)(?:,\s*#?-?\d+)?\]/i;
const LEAST_INSTRUCTIONS = 40;
const SPILL_SHARE = 0.2;

/** What a compiler writes for itself or for a debugger. A course may teach any one of the weak ones. */
const MARKS: readonly (readonly [pattern: RegExp, what: string, weight: number])[] = [
  [/^\s*\.ident\s+"/m, "the compiler's signature", 2],
  [/^\.L(?:FB|FE|BB|func_end)\d+[\d_]*:|\/\/ %bb\.\d/m, "a compiler's own labels", 2],
  [/^\s*\.file\s+"[^"]+\.(?:c|cc|cpp)"/m, "the name of a C source", 2],
  [/^\s*\.cfi_(?:offset|def_cfa)/m, "unwinding directives", 1],
  [/^\.L(?:C|\.str\.?)?\d+:/m, "numbered .L labels", 1],
  [/^\s*\.size\s+(\w+),\s*\.-\1/m, "size directives", 1],
];

/** Why a file looks like a compiler's output, if it does. */
export function signsOfCompiler(text: string): string | undefined {
  const instructions = text.match(INSTRUCTION);
  if (!instructions) return undefined;
  const marks = MARKS.filter(([pattern]) => pattern.test(text));
  if (marks.reduce((sum, [, , weight]) => sum + weight, 0) >= 2) {
    return `It has ${marks.map(([, what]) => what).join(", ")}.`;
  }
  const share = instructions.filter((line) => SPILL.test(line)).length / instructions.length;
  return instructions.length >= LEAST_INSTRUCTIONS && share >= SPILL_SHARE
    ? `${Math.round(100 * share)}% of its instructions move a scratch register to or from the ` +
      "stack at a plain number, as unoptimised output does."
    : undefined;
}
