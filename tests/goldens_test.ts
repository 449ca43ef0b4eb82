// Imported as text, so that these run without permissions.

import { assertReplay } from "../mod.ts";
import bomberBadInput from "../replays/bomber_bad_input.txt" with { type: "text" };
import bomberBadInputOut from "../replays/bomber_bad_input.golden" with { type: "text" };
import bomberHugeRange from "../replays/bomber_huge_range.txt" with { type: "text" };
import bomberHugeRangeOut from "../replays/bomber_huge_range.golden" with { type: "text" };
import bomberLargestSeed from "../replays/bomber_largest_seed.txt" with { type: "text" };
import bomberLargestSeedOut from "../replays/bomber_largest_seed.golden" with { type: "text" };
import bomberNegativeWin from "../replays/bomber_negative_win.txt" with { type: "text" };
import bomberNegativeWinOut from "../replays/bomber_negative_win.golden" with { type: "text" };
import bomberNoBombs from "../replays/bomber_no_bombs.txt" with { type: "text" };
import bomberNoBombsOut from "../replays/bomber_no_bombs.golden" with { type: "text" };
import bomberNoLives from "../replays/bomber_no_lives.txt" with { type: "text" };
import bomberNoLivesOut from "../replays/bomber_no_lives.golden" with { type: "text" };
import bomberWide from "../replays/bomber_wide.txt" with { type: "text" };
import bomberWideOut from "../replays/bomber_wide.golden" with { type: "text" };
import bomberWin from "../replays/bomber_win.txt" with { type: "text" };
import bomberWinOut from "../replays/bomber_win.golden" with { type: "text" };
import rpslsBadInput from "../replays/rpsls_bad_input.txt" with { type: "text" };
import rpslsBadInputOut from "../replays/rpsls_bad_input.golden" with { type: "text" };
import rpslsRules from "../replays/rpsls_rules.txt" with { type: "text" };
import rpslsRulesOut from "../replays/rpsls_rules.golden" with { type: "text" };
import sample from "../replays/sample.txt" with { type: "text" };
import sampleOut from "../replays/sample.golden" with { type: "text" };

const cases = {
  bomber_bad_input: [bomberBadInput, bomberBadInputOut],
  bomber_huge_range: [bomberHugeRange, bomberHugeRangeOut],
  bomber_largest_seed: [bomberLargestSeed, bomberLargestSeedOut],
  bomber_negative_win: [bomberNegativeWin, bomberNegativeWinOut],
  bomber_no_bombs: [bomberNoBombs, bomberNoBombsOut],
  bomber_no_lives: [bomberNoLives, bomberNoLivesOut],
  bomber_wide: [bomberWide, bomberWideOut],
  bomber_win: [bomberWin, bomberWinOut],
  rpsls_bad_input: [rpslsBadInput, rpslsBadInputOut],
  rpsls_rules: [rpslsRules, rpslsRulesOut],
  sample: [sample, sampleOut],
};

for (const [name, [transcript, golden]] of Object.entries(cases)) {
  Deno.test(`${name} prints its golden, byte for byte`, () =>
    assertReplay(transcript, golden, { name, strict: true }));
}
