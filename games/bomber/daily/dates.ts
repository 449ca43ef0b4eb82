/** A day in UTC, as `2026-12-25`. */
export type Day = string;

const MS_PER_DAY = 86_400_000;

export function dayOf(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}

/** Whether the text is a day of the calendar, which February 30 is not. */
export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && dayOf(time) === text;
}

export function dayBefore(day: Day): Day {
  return dayOf(Date.parse(day) - MS_PER_DAY);
}
