// Late work. Times are wall-clock times in the class's zone, so a change of clocks adds no day.

import { v } from "../../core/schema.ts";
import { count, oneOf } from "../../core/text.ts";
import type { LatePolicy } from "../../judge/late_policy.ts";

/** The two ends of the day: between them lies every zone that a class may be in. */
const FARTHEST_ZONES = ["-12:00", "+14:00"];
/** Work that seems later than this was measured against a wrong year. */
const MOST_DAYS = 180;

/** When the class's work is due. */
export interface Deadline {
  /** Without it, only a student who has a due time of their own can be late. */
  readonly due?: string;
  /** The zone that `--due` named, or else that of the machine on which it was given. */
  readonly zone?: string;
  readonly isZoneGiven?: boolean;
  /** The marker said that nothing is due, so the site's word for late work costs nothing. */
  readonly isNeverLate?: boolean;
}

/** All that the site and the sheet of times say about when one attempt came in. */
export interface Arrival {
  /** Each source's time. One that came with its offset from UTC still has it. */
  readonly times: readonly string[];
  /** It is `both` if one download called it on time, and the next late. */
  readonly siteSays?: "late" | "on time" | "both";
  /** The site's own due time for the student, or for each member of a group, if it has one. */
  readonly siteDues: readonly (string | undefined)[];
}

export interface Lateness {
  /** There are none if nothing is due, or while there is a doubt. */
  readonly days?: number;
  /** Why the penalty is open. */
  readonly doubt?: string;
  /** The student's own due time, from the marker or the site. */
  readonly extension?: string;
}

/** A time such as `2026-10-09 23:59`, in its one written form. A date alone means its last minute. */
export function parseTime(text: string): string | undefined {
  const [, date, hour = "23", minute = "59"] =
    /^(\d{4}-\d\d-\d\d)(?:[ T]+(\d\d?):(\d\d)(?::\d\d)?)?$/i.exec(text.trim()) ?? [];
  const time = `${date} ${hour.padStart(2, "0")}:${minute}`;
  try {
    return Temporal.PlainDateTime.from(time) && time;
  } catch {
    return undefined;
  }
}

export const TIME = v.pipe(v.string(), v.transform(parseTime), v.string());

/** The offset from UTC with which a time ends, such as `-06:00`. */
function offsetOf(time: string): string | undefined {
  return /[+-]\d\d:\d\d$/.exec(time)?.[0];
}

/** What a clock in the zone showed. A time with no offset is taken to be from that clock. */
export function clockTime(time: string, zone: string): string {
  if (!offsetOf(time)) return time;
  return Temporal.Instant.from(time).toZonedDateTimeISO(zone).toString().slice(0, 16)
    .replace("T", " ");
}

/** The zones in which the due time may have been meant. UTC is what a server has if nobody set it. */
function possibleZones(time: string, { zone = "UTC", isZoneGiven }: Deadline): string[] {
  const offset = offsetOf(time);
  if (isZoneGiven || !offset) return [zone];
  if (offset !== "+00:00") return [zone, offset];
  return /^(Etc\/)?(UTC|GMT)$/.test(zone) ? FARTHEST_ZONES : [zone];
}

/** Each day or part of one. */
function daysLate(time: string, due: string): number {
  const rounding = { smallestUnit: "day", roundingMode: "ceil" } as const;
  return time <= due ? 0 : Temporal.PlainDateTime.from(due).until(time, rounding).days;
}

/** The days late, if every source and every possible zone gives the same number. */
function measured(
  { times, siteSays, siteDues }: Arrival,
  deadline: Deadline,
  own?: string,
): Lateness {
  const { due, isNeverLate } = deadline;
  const usual = own ?? due;
  if (usual === undefined) {
    if (isNeverLate || siteSays === undefined || siteSays === "on time") return {};
    return { doubt: "The site says that it is late, but mark was given no --due, nor --due none." };
  }
  const dues = siteDues.map((each) => each && due && each > due ? each : usual);
  if (own || dues.length === 0) dues.push(usual);
  const extension = dues.every((each) => each === dues[0]) && dues[0] !== due ? dues[0] : own;
  const open = (doubt: string): Lateness => ({ doubt, extension });
  if (siteSays === "on time") return { days: 0, extension };
  if (siteSays === "both") return open("One download calls it late, and another does not.");
  if (times.length === 0) {
    return open("It may be late, but its time is not known: no sheet saved since the work has it.");
  }

  const counts = (zonesOf: (time: string) => string[]): Set<number> =>
    new Set(
      times.flatMap((time) =>
        zonesOf(time).flatMap((zone) => dues.map((each) => daysLate(clockTime(time, zone), each)))
      ),
    );
  const [days, ...others] = counts((time) => possibleZones(time, deadline));
  const [came, owed] = [times, dues].map((all) => oneOf([...new Set(all)]));
  const facts = `It came at ${came}, and was due at ${owed}`;
  if (others.length > 0) {
    return counts(() => [deadline.zone ?? "UTC"]).size > 1
      ? open(`${facts}: the sources disagree on the days late.`)
      : open(`${facts}, but in which zone? Name it, as in --due "${usual} America/Edmonton".`);
  }
  if (days === 0 && siteSays === "late" && !own) return open(`${facts}, but the site says late.`);
  return days > MOST_DAYS ? open(`${facts}: is the year right?`) : { days, extension };
}

/** Why a student's own due time is refused, if it is. */
export function faultInExtension(own: string | undefined, { due }: Deadline): string | undefined {
  if (!own || !due || own >= due) return undefined;
  return `The extension to ${own} ends before the class's due time, ${due}.`;
}

/** The one rule of lateness. The marker's days settle a doubt, but never undo an extension unseen. */
export function latenessOf(
  arrival: Arrival,
  deadline: Deadline,
  { due: own, "late-days": given }: { readonly due?: string; readonly "late-days"?: number },
): Lateness {
  const refusal = faultInExtension(own, deadline);
  if (refusal) return { doubt: refusal };
  const found = measured(arrival, deadline, own);
  if (given === undefined) return found;
  if (!own || found.days === undefined || found.days === given) {
    return { ...found, days: given, doubt: undefined };
  }
  const [byTime, byHand] = [found.days, given].map((days) => count(days, "day"));
  const doubt =
    `By its extension it is ${byTime} late, but you gave ${byHand}. Keep one of the two.`;
  return { doubt, extension: own };
}

/** The percentage of the total that is lost. */
export function percentLost(days: number, policy: LatePolicy): number {
  const listed = policy.slice(0, days).reduce((sum, percent) => sum + percent, 0);
  return Math.min(100, listed + Math.max(0, days - policy.length) * policy.at(-1)!);
}

/** `12.5% a day for 2 days, then 25% a day, of the total; ...` */
export function policyInWords(policy: LatePolicy): string {
  const ends = [...policy.keys()].filter((day) =>
    day < policy.length - 1 && policy[day] !== policy[day + 1]
  );
  const early = ends.map((day, at) =>
    `${policy[day]}% a day for ${count(day - (ends[at - 1] ?? -1), "day")}, then `
  );
  return `${early.join("")}${policy.at(-1)}% a day, of the total; part of a day counts as a day`;
}
