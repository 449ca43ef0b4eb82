/**
 * The address of a module near another, for an `import()` that Deno cannot see coming. It fetches
 * every package behind an import that it can see, even one that never runs. `path` has no ending,
 * because the packed tarball holds `.js` files.
 */
export function siblingModule(base: string, path: string): string {
  return new URL(path + base.slice(-".ts".length), base).href;
}
