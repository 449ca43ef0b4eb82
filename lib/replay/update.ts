import { align } from "./align.ts";
import { type Difference, linesFrom, linesMatch, type Side, trimEnding } from "./compare.ts";
import { type ByteString, fromByteString } from "./encoding.ts";
import { WILDCARD } from "./wildcard.ts";

/** The new golden: the output, but with each `[..]` line of the old one that still matches. */
export function revisedGolden(output: Uint8Array, difference: Difference): Uint8Array {
  if (difference.strict || !difference.golden.text.includes(WILDCARD)) return output;
  const allLines = ({ text }: Side): ByteString[] => [...linesFrom({ text, start: 0 })];
  const blocks = align(allLines(difference.golden), allLines(difference.output), false);
  const lines = blocks.flatMap((block) =>
    block.output.map((line, index) => {
      const old = block.golden[index];
      if (!old?.includes(WILDCARD) || !linesMatch(old, line, false)) return line;
      return trimEnding(old) + line.slice(line.length - /\r?\n?$/.exec(line.slice(-2))![0].length);
    })
  );
  return fromByteString(lines.join(""));
}
