import { v } from "../core/schema.ts";

/** The percentage of the total that each late day costs. The last holds for all further days. */
export type LatePolicy = readonly number[];

export const LATE_POLICY = v.pipe(
  v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(100))),
  v.nonEmpty(),
);
