/** A file, link or folder, on disk or in a zip. */
export interface TreeEntry {
  /** As it was found, so it may still lead outside. */
  readonly path: readonly string[];
  readonly kind: "file" | "link" | "folder";
  readonly size: number;
  readonly isExecutable: boolean;
  /** A file's bytes, or a link's target. */
  read(): Promise<Uint8Array>;
}

const CLUTTER =
  /^(__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini|.*\.dSYM|\.(?!\.$).+)$/i;

/** What systems and editors leave about, hidden files included. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

export function leadsOutside(path: readonly string[]): boolean {
  return path.includes("..") || path[0] === "" || /^[a-z]:$/i.test(path[0]);
}
