// Printing the board, and what happened on it.

.include "bomber.inc"
.global displayGame, displayRatios, displayState, displayTurn

.equ VALUE_WIDTH, 6
.equ HUNDREDTHS_OF_A_PERCENT, 10000

// markOf(tile)
// Result: the character that stands for it once it is uncovered.
routine markOf, "tile"
        mov     x0, '*'
        branchIf tile, eq, TILE_EXIT, .Lmarked
        mov     x0, '$'
        branchIf tile, eq, TILE_REWARD, .Lmarked
        mov     x0, '-'
        branchIf tile, lt, 0, .Lmarked
        mov     x0, '+'
.Lmarked:
        return
endRoutine

// putTile(board, out, view, index)
routine putTile, "board out view index", "tile"
        ldp     temp, other, [board, BOARD_TILES]
        ldrsh   tile, [temp, index, lsl 1]
        branchIf view, eq, SHOW_VALUES, .Lvalue
        ldrb    byteW, [other, index]
        cbnz    byte, .Lmark
        call    putByte, out, 'X'
        return
.Lvalue:
        branchIf tile, gt, LARGEST_VALUE, .Lspecial
        call    putHundredths, out, tile, VALUE_WIDTH
        return
.Lspecial:
        call    putSpaces, out, VALUE_WIDTH-1
.Lmark:
        call    markOf, tile
        mov     byte, x0
        call    putByte, out, byte
        return
endRoutine

// displayGame(board, out, view): SHOW_VALUES prints every value, SHOW_MARKS the player's view.
routine displayGame, "board out view", "index total leftInRow"
        mov     index, 0
        ldr     total, [board, BOARD_TOTAL]
.Lrow:
        ldr     leftInRow, [board, BOARD_COLS]
.Ltile:
        call    putTile, board, out, view, index
        add     index, index, 1
        subs    leftInRow, leftInRow, 1
        b.eq    .LendOfRow
        branchIf view, ne, SHOW_VALUES, .Ltile
        call    putByte, out, SPACE
        b       .Ltile
.LendOfRow:
        call    putByte, out, LF
        branchIf index, lo, total, .Lrow
        return
endRoutine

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

// displayState(game, out): the player's view of the board, and the lives, score and bombs.
routine displayState, "game out"
        ldr     x0, [game, GAME_BOARD]
        call    displayGame, x0, out, SHOW_MARKS
        print   out, "Lives: "
        ldr     x1, [game, GAME_LIVES]
        call    putWhole, out, x1, 0
        print   out, "\nScore: "
        ldr     d0, [game, GAME_SCORE]
        call    putPoints, out, 0
        print   out, "\nBombs: "
        ldr     x1, [game, GAME_BOMBS]
        call    putWhole, out, x1, 0
        print   out, "\n\n"
        return
endRoutine

// displayTurn(game, turn, out): the news of a bomb.
routine displayTurn, "game turn out", "rewards"
        ldr     rewards, [turn, TURN_REWARDS]
        cbz     rewards, .Ltotal
        ldr     temp, [game, GAME_ENDING]
        branchIf temp, ne, ENDING_NONE, .Ltotal
        print   out, "Bang!! Your bomb range is doubled"
        branchIf rewards, eq, 1, .LendOfBang
        print   out, " "
        call    putWhole, out, rewards, 0
        print   out, " times"
.LendOfBang:
        print   out, "\n"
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
