// Making a board and dealing it.
// In TypeScript: deal, tenths, Board in games/bomber/rules/board.ts.
// In TypeScript: packQuotas in games/bomber/rules/modes.ts.

.include "bomber.inc"
.global createBoard, initializeGame

.equ NEGATIVE_TENTHS, 4
.equ SPECIAL_TENTHS, 2
.equ SPECIALS_PER_PACK, 10              // So many special tiles bring one pack of each kind.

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

// setQuotas(board, mode, specials): notes in the Board how many tiles of each kind it gets, and in
// `specials` how many of each code.
routine setQuotas, "board mode specials", "total negative special each"
        ldr     total, [board, BOARD_TOTAL]
        call    tenths, NEGATIVE_TENTHS, total
        mov     negative, x0
        call    tenths, SPECIAL_TENTHS, total
        mov     special, x0
        sub     other, total, special
        sub     other, other, negative
        stp     negative, other, [board, BOARD_NEGATIVE]

        divide  each, other, special, SPECIALS_PER_PACK
        cmp     mode, MODE_PACKS
        csel    each, each, xzr, eq
        stp     special, each, [board, BOARD_SPECIAL]
        mov     temp, PACK_KINDS
        msub    other, each, temp, special
        mov     temp, 1                 // One exit, and rewards for the rest.
        sub     other, other, temp
        stp     other, temp, [specials]
        stp     each, each, [specials, 16]
        stp     each, each, [specials, 32]
        return
endRoutine

// takeSpecial(drawn, specials): counts through the special tiles that are left, and takes that one.
// Result: its code.
routine takeSpecial, "drawn specials"
        mov     x0, LARGEST_VALUE
.LnextKind:
        add     x0, x0, 1
        ldr     temp, [specials], 8
        subs    drawn, drawn, temp
        b.ge    .LnextKind
        addTo   specials, -8, -1
        return
endRoutine

// initializeGame(board, mode, generator): deals each tile from what is left of the quotas, which
// makes every layout equally likely.
routine initializeGame, "board mode generator", "left negative positive next", 8*SPECIAL_KINDS
        call    setQuotas, board, mode, sp
        ldr     left, [board, BOARD_TOTAL]
        ldp     negative, positive, [board, BOARD_NEGATIVE]
        ldr     next, [board, BOARD_TILES]

.LdealTile:
        call    below, left, generator
        subs    x0, x0, negative
        b.lt    .Lnegative
        subs    x0, x0, positive
        b.lt    .Lpositive
        call    takeSpecial, x0, sp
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
