import { createHash } from "node:crypto";

/** A hash of plain data, or of bytes. */
export function hashOf(value: unknown, digits: number = 32): string {
  const data = value instanceof Uint8Array ? value : JSON.stringify([value]);
  return createHash("sha256").update(data).digest("hex").slice(0, digits);
}
