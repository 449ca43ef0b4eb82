// Plain `deno test` is the quick run. `deno task test` is the full one, and has every permission.

export const IS_FULL_RUN = (["read", "write", "run", "env", "ffi", "sys"] as const)
  .every((name) => Deno.permissions.querySync({ name }).state === "granted");

/** A test that takes too long for the quick run. */
export function slowTest(name: string, body: () => Promise<void> | void) {
  if (IS_FULL_RUN) Deno.test(name, body);
}
