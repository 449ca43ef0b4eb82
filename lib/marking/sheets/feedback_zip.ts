// upload/feedback.zip: each student's feedback, under the name by which the site takes it back.

import { join } from "node:path";
import { v } from "../../core/schema.ts";
import { readFile } from "../../hosts/files.ts";
import { readJsonFile } from "../../hosts/json_file.ts";
import { isZip } from "../../judge/file_kinds.ts";
import { zipOf } from "../../judge/submission/archive.ts";

const LARGEST_MB = 256;

const RESULTS = v.object({
  output: v.string(),
  tests: v.array(v.object({
    name: v.string(),
    score: v.optional(v.number()),
    max_score: v.optional(v.number()),
    output: v.string(),
  })),
});

/** What fits the name's ending: the page, a zip of the page, or else plain text. */
async function feedbackFor(folder: string, name: string): Promise<Uint8Array> {
  const page = readFile(join(folder, "feedback.html"), LARGEST_MB) ?? new Uint8Array();
  if (/\.html?$/i.test(name)) return page;
  if (isZip(name)) return await zipOf([["feedback.html", page]]);
  const { output, tests } = readJsonFile(join(folder, "results.json"), "file", RESULTS, LARGEST_MB);
  const parts = tests.map(({ name, score, max_score: most, output }) =>
    `== ${name}${score === undefined ? "" : ` (${score} of ${most})`}\n\n${output}`
  );
  return new TextEncoder().encode(`${[output, ...parts].join("\n\n")}\n`);
}

/** `names` has the site's name for each student's feedback, by id. */
export async function feedbackZip(
  out: string,
  names: ReadonlyMap<string, string>,
): Promise<Uint8Array> {
  const files = await Array.fromAsync(
    names,
    async ([id, name]) => [name, await feedbackFor(join(out, "students", id), name)] as const,
  );
  return await zipOf(files);
}
