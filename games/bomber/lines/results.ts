// All that is said of finished games. None of it is needed before a game's first prompt.

export { parLines } from "./advice.ts";
export { exitGame, finishedGame, saveGame } from "./game_over.ts";
export { displayTopScores, listScores, scoreShower } from "./score_table.ts";
export { verifyLog } from "./verify_report.ts";
