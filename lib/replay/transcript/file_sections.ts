// The line with which a compared file starts in a golden, such as `--- scores.bin (hex) ---`.

export function heading(path: string, note?: string): string {
  return `--- ${path}${note ? ` (${note})` : ""} ---\n`;
}

/** The file that a line of a golden starts, if it starts one. */
export function fileStartedBy(line: string): string | undefined {
  return /^--- (.*?)( \([^()]*\))? ---\s*$/.exec(line)?.[1];
}
