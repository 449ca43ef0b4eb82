// Keeps each result as soon as it is known, so that a later run judges only what changed.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { VERSION } from "../../core/version.ts";
import { readFile } from "../../hosts/files.ts";
import { writeOutput } from "../report/output.ts";
import type { Result } from "../judgement.ts";
import type { Submission } from "./judge.ts";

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

export function keep(out: string, folder: string, key: string, result: Result): void {
  if (!result.isProvisional) writeOutput(pathOf(out, folder), JSON.stringify({ key, result }));
}

/** The kept result, if it still holds. One that cannot be read is simply judged again. */
export function recall(
  out: string,
  folder: string,
  key: string,
  ids: readonly string[],
): Result | undefined {
  try {
    const kept = JSON.parse(new TextDecoder().decode(readFile(pathOf(out, folder), LARGEST_MB)));
    return kept.key === key && ids.every((id) => kept.result.outcomes[id].verdict)
      ? kept.result
      : undefined;
  } catch {
    return undefined;
  }
}
