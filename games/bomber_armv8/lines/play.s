// The dialogue of a game, from the first prompt to the last.
// In TypeScript: openLineView in games/bomber/lines/line_view.ts.
// In TypeScript: exitGame, offerTopScores in games/bomber/lines/game_over.ts.

.include "bomber.inc"
.global playTurns, exitGame

// playTurns(game, turn, host): takes commands until the game ends or the player quits. The last
// Turn is left for `exitGame` to show.
routine playTurns, "game turn host", "out line"
        ldr     out, [host, HOST_OUT]
        call    now, host
        str     x0, [game, GAME_STARTED_AT]
.Lprompt:
        loadText x1, "Enter bomb position (x, y): "
        call    ask, host
        mov     line, x0
        call    now, host
        ldr     temp, [game, GAME_STARTED_AT]
        cmp     x0, temp                // A system clock can be set back during a game.
        csel    x0, temp, x0, lo
        str     x0, [game, GAME_ENDED_AT]

        branchIfText line, .Lprompt, ""
        call    isQuit, line
        cbnz    x0, .Lover
        branchIfText line, .Lvalues, "values"
        call    parseTop, line
        cbz     x0, .Lposition
        ldr     x1, [game, GAME_MODE]
        call    displayTopScores, x0, x1, host
        b       .Lprompt
.Lvalues:
        ldr     x0, [game, GAME_BOARD]
        call    displayGame, x0, host, SHOW_VALUES
        b       .Lprompt
.Lposition:
        ldr     x1, [game, GAME_BOARD]
        call    parsePosition, line
        tbz     x0, 63, .Lbomb
        ldr     x0, [game, GAME_BOARD]
        call    explainCommands, x0, out
        b       .Lprompt
.Lbomb:
        mov     x2, x1
        mov     x1, x0
        call    dropBomb, game, x1, x2, turn
        cbnz    x0, .Ldropped
        print   out, "Nothing is left to uncover there; the bomb is not used.\n"
        b       .Lprompt
.Ldropped:
        ldr     temp, [game, GAME_ENDING]
        branchIf temp, ne, ENDING_NONE, .Lover
        call    displayTurn, game, turn, out
        call    displayState, game, host
        b       .Lprompt
.Lover:
        return
endRoutine

// explainCommands(board, out): the answer to a bad line.
routine explainCommands, "board out", "rows cols"
        ldp     rows, cols, [board, BOARD_ROWS]
        print   out, "Enter a row from 0 to "
        sub     x1, rows, 1
        call    putWhole, out, x1, 0
        print   out, " and a column from 0 to "
        sub     x1, cols, 1
        call    putWhole, out, x1, 0
        print   out, ", \"top N\" or \"quit\".\n"
        return
endRoutine

// announce(game, out): how the game ended, and its score.
routine announce, "game out"
        ldr     other, [game, GAME_ENDING]
        loadText x1, "You found the exit. You win!"
        branchIf other, eq, ENDING_EXIT, .Lverdict
        loadText x1, "No lives left. Game over."
        branchIf other, eq, ENDING_LIVES, .Lverdict
        loadText x1, "No bombs left. Game over."
.Lverdict:
        call    putText, out
        print   out, "\nFinal score for "
        ldr     x1, [game, GAME_NAME]
        call    putText, out
        print   out, ": "
        ldr     d0, [game, GAME_SCORE]
        call    putPoints, out, 0
        print   out, " in "
        ldp     temp, other, [game, GAME_STARTED_AT]
        sub     other, other, temp
        mov     temp, MS_PER_SECOND
        udiv    x1, other, temp
        call    putDuration, out, x1, 0
        print   out, "\n\n"
        return
endRoutine

// offerTopScores(mode, host): asks how many to show, until it gets an answer.
// Result: the exit status.
routine offerTopScores, "mode host", "line"
.LaskAmount:
        loadText x1, "Top scores to show (Enter to leave): "
        call    ask, host
        mov     line, x0
        branchIfText line, .Lleave, ""
        call    isQuit, line
        cbnz    x0, .Lleave
        call    parseTop, line
        cbnz    x0, .Lshow
        call    parseWhole, line
        cbnz    x0, .Lshow
        cbnz    x1, .Lleave
        ldr     x0, [host, HOST_OUT]
        print   x0, "Enter a whole number, or nothing to leave.\n"
        b       .LaskAmount
.Lshow:
        call    displayTopScores, x0, mode, host
        return
.Lleave:
        return  STATUS_OK
endRoutine

// exitGame(game, turn, host): logs a finished game, shows its end and offers the top scores. Until
// the score is saved or printed, neither a signal nor a closed pipe may end the program.
// Result: the exit status.
routine exitGame, "game turn host", "out error"
        ldr     out, [host, HOST_OUT]
        ldr     temp, [game, GAME_ENDING]
        branchIf temp, ne, ENDING_NONE, .Lfinished
        print   out, "You left the game; it is not recorded.\n"
        return  STATUS_OK
.Lfinished:
        call    holdSignals
        call    logScore, game, host
        mov     error, x0
        cbz     error, .Lsaved
        setField out, WRITER_IS_VITAL, FALSE
        branchIf error, eq, -EINTR, .Lreport
        b       .LshowEnd
.Lsaved:
        call    releaseSignals
.LshowEnd:
        call    displayTurn, game, turn, out
        call    displayState, game, host
        call    announce, game, out
.Lreport:
        call    reportSaving, game, host, error
        cbnz    error, .Lunsaved
        ldr     x0, [game, GAME_MODE]
        call    offerTopScores, x0, host
        return
.Lunsaved:
        call    releaseSignals
        return  STATUS_FAILED
endRoutine
