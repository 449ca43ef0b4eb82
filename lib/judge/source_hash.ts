// A hash of our own source, so that a judgement by other code is never taken from the cache.

import { sha256 } from "../hosts/sha256.ts";

/** A relative path that is imported, at once or later. */
const IMPORT = /\b(?:from |import |import\()"(\.\.?\/[^"]+)"/g;
/** What only looks like an import: that of a type, or an example in a comment. */
const NO_CODE = /^(?:import|export) type [^;]*|\btypeof import\(|^ *(?:\* |\/\/)(?:(?!\*\/).)*/gm;

/** The text that Deno runs. A fetch could give a newer one than Deno has kept. */
async function textOf(url: string): Promise<string> {
  return (await import(url, { with: { type: "text" } })).default;
}

/** Of a module and all that it imports by a relative path. It is the same wherever they lie. */
export async function sourceHash(entryUrl: string): Promise<string> {
  const hashes: string[] = [];
  const seen = new Set<string>();
  async function visit(url: string): Promise<void> {
    if (seen.has(url)) return;
    seen.add(url);
    const text = await textOf(url);
    hashes.push(sha256(text));
    const imports = /\.[jt]s$/.test(url) ? [...text.replace(NO_CODE, "").matchAll(IMPORT)] : [];
    await Promise.all(imports.map(([, path]) => visit(new URL(path, url).href)));
  }
  await visit(entryUrl);
  // An import names its package's version, except in the tarball.
  if (import.meta.url.endsWith(".js")) {
    await visit(new URL("../../package.json", import.meta.url).href);
  }
  return sha256(hashes.sort().join());
}
