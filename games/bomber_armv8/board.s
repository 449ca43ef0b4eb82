// Making a board and dealing it.

.include "bomber.inc"
.global createBoard, initializeGame

.equ NEGATIVE_TENTHS, 4
.equ SPECIAL_TENTHS, 2

// createBoard(rows, cols)
// Result: a new Board, all covered and not yet dealt.
routine createBoard, "rows cols", "board total"
        call    allocate, BOARD_BYTES
        mov     board, x0
        mul     total, rows, cols
        stp     rows, cols, [board, BOARD_ROWS]
        str     total, [board, BOARD_TOTAL]
        lsl     x0, total, 1
        call    allocate
        str     x0, [board, BOARD_TILES]
        call    allocate, total
        str     x0, [board, BOARD_UNCOVERED]
        return  board
endRoutine

// tenths(share, total)
// Result: so many tenths of the total, with halves rounded up.
routine tenths, "share total"
        mul     x0, share, total
        add     x0, x0, 5
        mov     temp, 10
        udiv    x0, x0, temp
        return
endRoutine

// initializeGame(board, generator): deals each tile from what is left of the quotas, which makes
// every layout equally likely.
routine initializeGame, "board generator", "left negative positive rewards next"
        ldr     left, [board, BOARD_TOTAL]
        call    tenths, NEGATIVE_TENTHS, left
        mov     negative, x0
        call    tenths, SPECIAL_TENTHS, left
        str     x0, [board, BOARD_SPECIAL]
        sub     rewards, x0, 1          // The other special tile is the exit.
        sub     positive, left, x0
        sub     positive, positive, negative
        stp     negative, positive, [board, BOARD_NEGATIVE]
        ldr     next, [board, BOARD_TILES]

.LdealTile:
        call    below, left, generator
        subs    x0, x0, negative
        b.lt    .Lnegative
        subs    x0, x0, positive
        b.lt    .Lpositive
        branchIf x0, lt, rewards, .Lreward
        mov     x0, TILE_EXIT
        b       .Lstore
.Lreward:
        sub     rewards, rewards, 1
        mov     x0, TILE_REWARD
        b       .Lstore
.Lpositive:
        sub     positive, positive, 1
        call    randomNum, 1, LARGEST_VALUE, FALSE, generator
        b       .Lstore
.Lnegative:
        sub     negative, negative, 1
        call    randomNum, 1, LARGEST_VALUE, TRUE, generator
.Lstore:
        strh    w0, [next], 2
        subs    left, left, 1
        b.ne    .LdealTile
        return
endRoutine
