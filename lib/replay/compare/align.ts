import { diffArrays } from "npm:diff@10.0.1";
import type { ByteString } from "../transcript/encoding.ts";

export interface AlignOptions {
  readonly comparator?: (golden: ByteString, output: ByteString) => boolean;
  /** In milliseconds. */
  readonly timeout?: number;
  readonly maxEditLength?: number;
}

/** Lines of the golden beside the lines of the output that match them, or that replace them. */
export interface Block {
  readonly matches: boolean;
  readonly golden: readonly ByteString[];
  readonly output: readonly ByteString[];
}

/** Lines up two texts. Where that passes a limit, one replaces the other whole. */
export function align(golden: ByteString[], output: ByteString[], options: AlignOptions): Block[] {
  const changes = diffArrays(golden, output, options);
  if (!changes) return [{ matches: false, golden, output }];

  const blocks: Block[] = [];
  let goldenAt = 0;
  let outputAt = 0;
  for (const { added, removed, count } of changes) {
    const matches = !added && !removed;
    const earlier = !matches && blocks.at(-1)?.matches === false ? blocks.pop() : undefined;
    blocks.push({
      matches,
      golden: added ? earlier?.golden ?? [] : golden.slice(goldenAt, goldenAt += count),
      output: removed ? earlier?.output ?? [] : output.slice(outputAt, outputAt += count),
    });
  }
  return blocks;
}
