// The wiring of RPSLS: from the flags to a session and a view.

import { type Host, isInteractive } from "../../lib/core/host.ts";
import type { GameProgram } from "../../lib/core/program.ts";
import { randomSeeded } from "../../lib/core/random.ts";
import { play } from "../../lib/core/session.ts";
import { joinLines } from "../../lib/core/text.ts";
import { insightLines } from "./lines/insight_report.ts";
import { openLineView } from "./lines/line_view.ts";
import { AdaptiveOpponent } from "./opponent/adaptive.ts";
import { Insights } from "./opponent/insights.ts";
import { MANUAL, readOptions } from "./options.ts";
import { computerPick } from "./rules/items.ts";
import { type Opponent, RpslsSession } from "./session.ts";

export async function main(args: string[], host: Host): Promise<void> {
  const options = await readOptions(args, host);
  const seed = host.seed(options.seed);
  const insights = options.insights ? new Insights() : undefined;

  function opponentFor(seed: bigint): Opponent {
    const prng = randomSeeded(seed);
    return options.opponent === "adaptive"
      ? new AdaptiveOpponent(prng)
      : { pick: () => computerPick(prng) };
  }

  if (options.screen && isInteractive(host)) {
    const { playOnScreen } = await import("./screen/screen_view.ts");
    await playOnScreen(host, { seed, opponentFor, observer: insights, showsRules: !options.brief });
  } else {
    await play(new RpslsSession(opponentFor(seed), insights), openLineView(host, options.brief));
  }
  if (insights) host.write(joinLines(["", ...insightLines(insights)]));
}

export const program: GameProgram = {
  ...MANUAL,
  listing: ["", "play Rock-Paper-Scissors-Lizard-Spock"],
  main,
};
