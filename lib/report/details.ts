import { joinWords } from "../core/words.ts";
import { CTRL_C, type Detail, excerpt, type Finding, type Input } from "./result.ts";

const MOST_INPUTS = 24;
const VERBATIM = ["Input", "Printed", "Screen", "Adapter"];

function describeInput(input: Input): string {
  if (input === null) return "(Ctrl-D)";
  if (input === CTRL_C) return "(Ctrl-C)";
  if (input === "") return "(Enter)";
  return /[ ,]/.test(input) ? `"${input}"` : input;
}

export function describeTyped(typed: readonly Input[]): string {
  if (typed.length === 0) return "nothing";
  const shown = typed.slice(-MOST_INPUTS).map(describeInput).join(", ");
  return typed.length > MOST_INPUTS ? `${typed.length} lines, ending with ${shown}` : shown;
}

/** What stands behind a verdict, as labelled rows. */
export function details({ evidence, screen, setting, details = [] }: Finding): Detail[] {
  const stdin = evidence?.game.stdin;
  const rows = {
    Rule: evidence?.rule,
    Started: evidence && joinWords(evidence.game.args),
    Typed: evidence && stdin === undefined ? describeTyped(evidence.typed) : undefined,
    Input: stdin && excerpt(new TextDecoder().decode(Uint8Array.fromBase64(stdin)), 0),
    Printed: evidence && (evidence.printed || "nothing"),
    Expected: evidence?.expected,
    Screen: screen,
    Adapter: setting,
  };
  return Object.entries(rows).flatMap(([label, text]): Detail[] =>
    text ? [{ label, text, isVerbatim: VERBATIM.includes(label) || text.includes("\n") }] : []
  ).concat(details);
}
