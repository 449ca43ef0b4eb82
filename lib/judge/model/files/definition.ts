// A teacher's own assignment as plain data, which a pack stores and a worker is sent.

import type { SubmittedFile } from "../../file_kinds.ts";
import type { AssignmentSettings } from "../settings.ts";
import type { Model } from "../test.ts";

/** A file of provided/. */
export interface ProvidedFile {
  readonly path: string;
  readonly base64: string;
  readonly isExecutable: boolean;
  /** It is for hidden tests alone, and is not handed out. */
  readonly isHidden?: boolean;
}

/** It holds the model's answers in place of its source. */
export interface Definition extends Model {
  readonly name: string;
  readonly settings: AssignmentSettings;
  readonly provided?: readonly ProvidedFile[];
  /** A pack's answers hold for the `--build` and `--exec` that it was made with. */
  readonly commands?: { readonly build?: string; readonly exec?: readonly string[] };
}

export function providedFiles({ provided = [] }: Pick<Definition, "provided">): SubmittedFile[] {
  return provided.map(({ path, base64, isExecutable }) => ({
    path,
    isExecutable,
    bytes: Uint8Array.fromBase64(base64),
  }));
}
