// Checks that the output folder belongs to this class, and locks it.

import { join } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { isPresent, openToWrite } from "../../hosts/files.ts";

/** What only a class that has been judged holds. */
const SIGN_OF_A_CLASS = join(".judged", "sources");
const OUR_FILES = ["index.html", "marks.csv", "similar.csv", "students", "upload"];

/** Throws unless a folder that has no class record can take a new class. */
export function checkFolderIsFree(out: string): void {
  if (isPresent(join(out, SIGN_OF_A_CLASS))) {
    throw new UserError(
      `${out} has lost its class.json, and with it who is who and what is due; put it back, ` +
        "or mark into another --out with all of the flags, and copy decisions/ there",
    );
  }
  const found = OUR_FILES.find((file) => isPresent(join(out, file)));
  if (found) {
    throw new UserError(`${out} holds ${found}, but no class; name another folder with --out`);
  }
}

function openLock(out: string, name: string): Deno.FsFile {
  try {
    return openToWrite(join(out, ".judged", name), { write: true });
  } catch (error) {
    throw new UserError(`cannot write in ${out}: ${causeOf(error)}`);
  }
}

/** Closing alone would leave it locked while a program that is just starting has a copy of the file. */
function unlocking(file: Deno.FsFile): Disposable {
  return {
    [Symbol.dispose]() {
      file.unlockSync();
      file.close();
    },
  };
}

/** Keeps every other `mark` and `grades` out, until it is disposed of or this process ends. */
export function lockFolder(out: string): Disposable {
  const file = openLock(out, "lock");
  if (file.tryLockSync(true)) return unlocking(file);
  file.close();
  throw new UserError(`another mark or grades is running on ${out}; wait for it, or stop it`);
}

/** Waits its turn to change class.json or a file of decisions. It is held for one write only. */
export function lockToWrite(out: string): Disposable {
  const file = openLock(out, "decisions.lock");
  file.lockSync(true);
  return unlocking(file);
}
