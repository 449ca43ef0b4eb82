// Rewrites what Windows and macOS accept, and the tools of Linux do not.

import { asPlainUtf8, fromByteString, toByteString } from "../../hosts/encoding.ts";
import { isMakefile, isReadme, type SubmittedFile } from "../file_kinds.ts";
import { isCode } from "../languages/all.ts";

/** In code, a file is named between quotes or brackets: a bare `board.h` may be a height. */
const NAME_IN_CODE = /(?<=["'<](?:\.\.?[/\\]+)*)\w[\w ./\\-]{0,200}(?=["'>])/g;
const NAME_IN_COMMAND = /\w[\w./\\-]{0,200}/g;

/** Gives the name of a submitted file as it is really spelled, whatever its case and slashes. */
function speller(files: readonly SubmittedFile[]): (name: string) => string {
  const names = files.flatMap(({ path }) =>
    path.split("/").map((_, index, parts) => parts.slice(index).join("/"))
  ).filter((name) => /^[ -~]+\.\w+$/.test(name));
  const spellings = Map.groupBy(names, (name) => name.toLowerCase());
  return (name) => {
    const found = spellings.get(name.replace(/\\+/g, "/").toLowerCase());
    return !found || found.includes(name) ? name : found[0];
  };
}

/** The files with their text in UTF-8, and with each other's names spelled exactly. */
export function forLinux<File extends SubmittedFile>(files: readonly File[]): File[] {
  const spell = speller(files);
  return files.map((file) => {
    const hasCommands = isMakefile(file.path) || isReadme(file.path) || file.path.endsWith(".sh");
    if (!isCode(file.path) && !hasCommands) return file;
    // On Windows, Ctrl-Z ends a text.
    const [text] = toByteString(asPlainUtf8(file.bytes)).replaceAll("\r\n", "\n").split("\x1a");
    const names = isCode(file.path) ? NAME_IN_CODE : NAME_IN_COMMAND;
    return { ...file, bytes: fromByteString(text.replace(names, spell)) };
  });
}
