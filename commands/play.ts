import { isPlayerName } from "../games/bomber/options.ts";
import { playFromMenu } from "../games/menu.ts";
import { refuseWords } from "../lib/core/program.ts";
import { variableIfAllowed } from "../lib/hosts/terminal.ts";
import { type Command, command } from "./command.ts";

const MANUAL = {
  name: "play",
  summary: "Choose a game from a menu: Daily, Hunt, Puzzle, RPSLS, Scores or classic Bomber.",
  usage: ["[FLAGS]"],
  flags: {},
  example: "",
};

function loginName(): string {
  const name = variableIfAllowed(Deno.build.os === "windows" ? "USERNAME" : "USER");
  return name && isPlayerName(name) ? name : "player";
}

export const run: Command = command(MANUAL, ({ positionals }, host) => {
  refuseWords(positionals);
  return playFromMenu(host, loginName());
});
