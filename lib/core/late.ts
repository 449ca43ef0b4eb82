/**
 * Loads a module by its path from another, without the extension: the packed tarball has `.js`.
 *
 * Before it starts, Deno reads every module and fetches every package that an import names, even a
 * dynamic one. A path that is worked out here spares a start that work. Callers name the module as
 * a type too, `typeof import(...)`, which costs nothing and has it checked and packed. Loading
 * needs permission to read, unless the program also imports the module in the usual way.
 */
export function loadLate<Module>({ url }: ImportMeta, path: string): Promise<Module> {
  return import(new URL(path + url.slice(url.lastIndexOf(".")), url).href);
}
