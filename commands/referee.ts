import { REFEREES } from "../assignments/all.ts";
import type { ProcessHost } from "../lib/hosts/process.ts";
import { referee } from "../lib/referee/command.ts";

export function run(args: string[], host: ProcessHost): Promise<number | void> {
  return referee(args, host, REFEREES);
}
