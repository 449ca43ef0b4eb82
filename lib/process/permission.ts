import { UserError } from "../core/errors.ts";

const PERMISSIONS = ["read", "write", "run", "env", "ffi", "sys", "net"] as const;

/** Deno shows /proc to nothing less. Asking first spares the user a row of prompts. */
export function demandAllAccess(): void {
  if (PERMISSIONS.every((name) => Deno.permissions.querySync({ name }).state === "granted")) return;
  throw new UserError(
    "driving a program needs Deno's --allow-all, which an older install of reprise lacks; " +
      "reinstall it with: deno task install",
  );
}
