// Where a recording goes. It is checked before anything is played, so that nothing is lost.

import { dirname } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { inspect, realPathOf } from "../../hosts/files.ts";
import { streamIdentity } from "../../hosts/log_disk.ts";
import { goldenPathOf, identityOf, isTranscriptPath } from "../transcript/files.ts";

const STREAMS = ["standard input", "standard output", "standard error"];

/** Another file in play, and what it is for. */
export type FileInUse = readonly [role: string, path: string];

export function checkDestination(path: string, force: boolean, others: readonly FileInUse[]): void {
  if (!isTranscriptPath(path)) {
    throw new UserError(`a recording needs a file name that ends in .txt, not ${quote(path)}`);
  }
  const roles = new Map([
    ...STREAMS.map((role, fd) => [streamIdentity(fd), role] as const),
    ...others.map(([role, file]) => [identityOf(file), role] as const),
  ]);
  const files = [path, goldenPathOf(path)];
  for (const file of files) {
    const role = roles.get(identityOf(file));
    if (role) throw new UserError(`cannot record to ${file}: it is also ${role}`);
    roles.set(identityOf(file), "the transcript");
  }
  for (const file of files) {
    const info = inspect(file);
    if (info?.isDirectory) throw new UserError(`cannot record to ${file}: it is a folder`);
    if (info && !force) throw new UserError(`${file} already exists; add --force to replace it`);
  }
}

/** For a recording that is written only when its session is over. */
export function checkWritable(path: string): void {
  let folder = dirname(realPathOf(path));
  while (!inspect(folder)) folder = dirname(folder);
  try {
    Deno.removeSync(Deno.makeTempFileSync({ dir: folder, prefix: "." }));
  } catch (error) {
    throw new UserError(`cannot write ${path}: ${causeOf(error)}`);
  }
}
