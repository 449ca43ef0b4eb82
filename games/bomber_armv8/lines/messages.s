// Printing what a board holds, and what happened on it.
// In TypeScript: ratioLines, statusLines in games/bomber/lines/messages.ts.
// In TypeScript: turnLines in games/bomber/lines/events.ts.

.include "bomber.inc"
.global displayRatios, displayIntroduction, displayState, displayTurn

.equ HUNDREDTHS_OF_A_PERCENT, 10000

// putRatio(out, amount, total): as "40/100 = 40.00%". Dividing last keeps an exact half exact, and
// fcvtas then rounds it up.
routine putRatio, "out amount total"
        call    putWhole, out, amount, 0
        print   out, "/"
        call    putWhole, out, total, 0
        print   out, " = "
        ucvtf   d0, amount
        ucvtf   d1, total
        loadReal d2, HUNDREDTHS_OF_A_PERCENT
        fmul    d0, d0, d2
        fdiv    d0, d0, d1
        fcvtas  x1, d0
        call    putHundredths, out, x1, 0
        print   out, "%\n"
        return
endRoutine

// displayRatios(board, out)
routine displayRatios, "board out", "total"
        ldr     total, [board, BOARD_TOTAL]
        print   out, "\nNegative numbers "
        ldr     x1, [board, BOARD_NEGATIVE]
        call    putRatio, out, x1, total
        print   out, "Positive numbers "
        ldr     x1, [board, BOARD_POSITIVE]
        call    putRatio, out, x1, total
        print   out, "Special tiles "
        ldr     x1, [board, BOARD_SPECIAL]
        call    putRatio, out, x1, total
        print   out, "\n"
        return
endRoutine

// displayIntroduction(mode, out)
routine displayIntroduction, "mode out"
        branchIf mode, ne, MODE_PACKS, .Lintroduced
        print   out, "Each ? is a surprise pack. Uncover it to find out which:\n"
        print   out, "B an extra bomb   S a shield against one trap\n"
        print   out, "L an extra life   T a trap, which costs a bomb\n\n"
.Lintroduced:
        return
endRoutine

// displayState(game, host): the player's view of the board, and the lives, score and bombs.
routine displayState, "game host", "out"
        ldr     out, [host, HOST_OUT]
        ldr     x0, [game, GAME_BOARD]
        call    displayGame, x0, host, SHOW_MARKS
        print   out, "Lives: "
        ldr     x1, [game, GAME_LIVES]
        call    putWhole, out, x1, 0
        print   out, "\nScore: "
        ldr     d0, [game, GAME_SCORE]
        call    putPoints, out, 0
        print   out, "\nBombs: "
        ldr     x1, [game, GAME_BOMBS]
        call    putWhole, out, x1, 0
        ldr     temp, [game, GAME_MODE]
        branchIf temp, ne, MODE_PACKS, .LendOfState
        print   out, "\nShields: "
        ldr     x1, [game, GAME_SHIELDS]
        call    putWhole, out, x1, 0
.LendOfState:
        print   out, "\n\n"
        return
endRoutine

// putNews(out, amount, opening, one, several): a line such as "Trap! You lose 2 bombs", unless the
// amount is 0.
routine putNews, "out amount opening one several"
        cbz     amount, .LnewsPut
        call    putText, out, opening
        call    putWhole, out, amount, 0
        cmp     amount, 1
        csel    x1, one, several, eq
        call    putText, out
        print   out, "\n"
.LnewsPut:
        return
endRoutine

.macro news field, opening, one, several
        ldr     x1, [turn, \field]
        loadText x2, "\opening"
        loadText x3, "\one"
        loadText x4, "\several"
        call    putNews, out
.endm

// displayPacks(turn, out)
routine displayPacks, "turn out"
        news    TURN_BOMBS, "Bomb pack: you gain ", " bomb", " bombs"
        news    TURN_LIVES, "Life pack: you gain ", " life", " lives"
        news    TURN_SHIELDS, "Shield pack: you gain ", " shield", " shields"
        news    TURN_BLOCKED, "Trap! ", " shield takes the blow", " shields take the blow"
        news    TURN_SPRUNG, "Trap! You lose ", " bomb", " bombs"
        return
endRoutine

// displayTurn(game, turn, out): the news of a bomb.
routine displayTurn, "game turn out", "rewards"
        ldr     temp, [game, GAME_ENDING]
        branchIf temp, eq, ENDING_EXIT, .Ltotal
        branchIf temp, ne, ENDING_NONE, .Lpacks
        ldr     rewards, [turn, TURN_REWARDS]
        cbz     rewards, .Lpacks
        print   out, "Bang!! Your bomb range is doubled"
        branchIf rewards, eq, 1, .LendOfBang
        print   out, " "
        call    putWhole, out, rewards, 0
        print   out, " times"
.LendOfBang:
        print   out, "\n"
.Lpacks:
        call    displayPacks, turn, out
.Ltotal:
        print   out, "Total uncovered score of "
        ldr     d0, [turn, TURN_POINTS]
        call    putPoints, out, 0
        print   out, " points\n"

        ldr     temp, [turn, TURN_FELL_TO]
        cbz     temp, .Ldisplayed
        print   out, "Your score fell to "
        ldr     d0, [turn, TURN_FELL_TO]
        call    putPoints, out, 0
        print   out, ": you lose a life\n"
.Ldisplayed:
        return
endRoutine
