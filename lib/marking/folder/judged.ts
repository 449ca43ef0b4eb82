// Keeps each result as soon as it is known, so that a later run judges only what changed.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { VERSION } from "../../core/program.ts";
import { readFile } from "../../hosts/files.ts";
import { writeOutput } from "./reports.ts";
import type { Judgement } from "../judgement.ts";
import type { Submission } from "../intake/submission.ts";

const LARGEST_MB = 16;

/** Stands for all that a result depends on. The rubric is not among it: points are worked out anew. */
export function fingerprint({ files, remarks, adapter }: Submission, method: unknown): string {
  const listing = files.map(({ path, bytes, isExecutable }) => [path, bytes.length, isExecutable]);
  const hash = createHash("sha256").update(
    JSON.stringify([VERSION, method, adapter, remarks, listing]),
  );
  for (const { bytes } of files) hash.update(bytes);
  return hash.digest("hex");
}

function pathOf(out: string, folder: string): string {
  return join(out, ".judged", `${folder}.json`);
}

export function storeJudgement(
  out: string,
  folder: string,
  key: string,
  judgement: Judgement,
): void {
  if (!judgement.isProvisional) {
    writeOutput(pathOf(out, folder), JSON.stringify({ key, judgement }));
  }
}

/** The kept result, if it still holds. One that cannot be read is simply judged again. */
export function storedJudgement(
  out: string,
  folder: string,
  key: string,
  ids: readonly string[],
): Judgement | undefined {
  try {
    const kept = JSON.parse(new TextDecoder().decode(readFile(pathOf(out, folder), LARGEST_MB)));
    return kept.key === key && ids.every((id) => kept.judgement.findings[id].verdict)
      ? kept.judgement
      : undefined;
  } catch {
    return undefined;
  }
}
