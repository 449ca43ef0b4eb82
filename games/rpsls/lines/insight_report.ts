import { count } from "../../../lib/core/text.ts";
import type { Insights } from "../opponent/insights.ts";
import { ITEMS } from "../rules/items.ts";

const BAR_WIDTH = 20;
const FEWEST_ROUNDS = 10;

function percent(part: number, whole: number = 1): string {
  return `${whole === 0 ? 0 : Math.round(100 * part / whole)}%`;
}

function chart({ picks, rounds }: Insights): string[] {
  const most = Math.max(1, ...picks);
  const nameWidth = Math.max(...ITEMS.map((name) => name.length));
  return picks.map((times, index) => {
    const bar = "#".repeat(Math.ceil(BAR_WIDTH * times / most)).padEnd(BAR_WIDTH);
    const amount = String(times).padStart(String(most).length);
    return `${ITEMS[index].padEnd(nameWidth)}  ${bar}  ${amount} (${percent(times, rounds)})`;
  });
}

function habitLine({ rounds, clearestHabit }: Insights): string {
  if (rounds < FEWEST_ROUNDS) {
    return `Too few rounds to tell a habit: play at least ${FEWEST_ROUNDS}.`;
  }
  if (!clearestHabit) return `No habit stands out from chance in ${rounds} rounds.`;
  const { habit, times, occasions } = clearestHabit;
  const evidence = `${times} of ${occasions} times; chance is ${percent(habit.chance)}`;
  return `Clearest habit: ${habit.sentence} (${evidence}).`;
}

export function insightLines(insights: Insights): string[] {
  const { predicted, rounds } = insights;
  const hits = `${predicted} of ${count(rounds, "pick")} (${percent(predicted, rounds)})`;
  return [
    ...chart(insights),
    "",
    `Predicted: ${hits}; chance is ${percent(1, ITEMS.length)}.`,
    habitLine(insights),
  ];
}
