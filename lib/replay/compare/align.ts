import { diffArrays } from "npm:diff@10.0.1";
import type { ByteString } from "../../hosts/encoding.ts";
import type { Span } from "./compare.ts";

export interface AlignOptions {
  readonly comparator?: (golden: ByteString, output: ByteString) => boolean;
  /** In milliseconds. */
  readonly timeout?: number;
  readonly maxEditLength?: number;
}

/** Lines of the golden beside the lines of the output that match them, or that replace them. */
export interface Stretch {
  readonly matches: boolean;
  readonly golden: Span;
  readonly output: Span;
}

/** Lines up two texts. Where that passes a limit, one replaces the other whole. */
export function align(
  golden: ByteString[],
  output: ByteString[],
  options: AlignOptions,
): Stretch[] {
  const changes = diffArrays(golden, output, options);
  if (!changes) return [{ matches: false, golden: [0, golden.length], output: [0, output.length] }];

  const stretches: Stretch[] = [];
  let goldenAt = 0;
  let outputAt = 0;
  for (const { added, removed, count } of changes) {
    const matches = !added && !removed;
    const earlier = !matches && stretches.at(-1)?.matches === false ? stretches.pop() : undefined;
    stretches.push({
      matches,
      golden: [earlier?.golden[0] ?? goldenAt, goldenAt += added ? 0 : count],
      output: [earlier?.output[0] ?? outputAt, outputAt += removed ? 0 : count],
    });
  }
  return stretches;
}
