import { sha256 } from "../hosts/sha256.ts";

/** A hash of plain data, or of bytes. */
export function hashOf(value: unknown, digits: number = 32): string {
  const data = value instanceof Uint8Array ? value : JSON.stringify([value]);
  return sha256(data).slice(0, digits);
}
