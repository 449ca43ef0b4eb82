import { count, quote } from "../../core/text.ts";
import type { Warning } from "../result.ts";
import { goldenPathOf } from "../transcript/files.ts";

export function wordWarning(path: string, warning: Warning): string {
  switch (warning.kind) {
    case "leftover":
      return `${path}:${warning.number}: the ${warning.reader} ended before ${
        quote(warning.text)
      } was read`;
    case "needs format 2":
      return `${path}:${warning.line}: "# ${warning.name}:" is only a comment in format 1; ` +
        `add "# format: 2" to make it a setting`;
    case "unknown setting":
      return `${path}:${warning.line}: there is no setting ${quote(warning.name)}, ` +
        "so this is a comment; start it with ## to say so";
    case "wildcard printed":
      return `${goldenPathOf(path)}: the output holds [..], which a golden of format 1 takes for ` +
        "any text; replay it with --strict, or use format 2";
    case "wildcards lost": {
      const [first, ...others] = warning.lines;
      const more = others.length > 0 ? `, and so were ${count(others.length, "other")}` : "";
      return `${
        goldenPathOf(path)
      }: the wildcard of line ${first} no longer fitted, and was replaced${more}`;
    }
  }
}
