// The rules of a bomb. Nothing here reads or prints.
// In TypeScript: calculateScore, dropBomb in games/bomber/rules/game.ts.
// In TypeScript: startOn, gather, advance in games/bomber/rules/game.ts.

.include "bomber.inc"
.global startGame, calculateScore, dropBomb

.equ STARTING_LIVES, 3
.equ MOST_DOUBLINGS, 30                 // 2^30 is past any board's side, and fits a register.

// startGame(board, name, seed, mode)
// Result: a new Game.
routine startGame, "board name seed mode", "game bombs"
        call    allocate, GAME_BYTES
        mov     game, x0
        stp     board, name, [game, GAME_BOARD]
        stp     seed, mode, [game, GAME_SEED]
        setField game, GAME_LIVES, STARTING_LIVES
        setField game, GAME_RANGE, 1
        ldr     other, [board, BOARD_TOTAL]
        clz     other, other
        mov     temp, 62                // floor(log2(tiles)) - 1, as that logarithm is 63 - clz.
        sub     bombs, temp, other
        str     bombs, [game, GAME_BOMBS]
        ldr     temp, [board, BOARD_EACH_PACK]
        add     x0, bombs, temp         // Each bomb pack allows one more move.
        lsl     x0, x0, 4
        call    allocate
        str     x0, [game, GAME_MOVES]
        return  game
endRoutine

// calculateScore(d0 score, d1 uncovered): both become whole hundredths, which doubles add exactly.
// Result: d0 is the overall score.
routine calculateScore
        loadReal d2, HUNDREDTHS_PER_POINT
        fmul    d0, d0, d2
        fmul    d1, d1, d2
        frinta  d0, d0
        frinta  d1, d1
        fadd    d0, d0, d1
        fdiv    d0, d0, d2
        return
endRoutine

// reach(centre, range, length): the rows, or the columns, that a blast touches.
// Result: x0 is the first and x1 the last.
routine reach, "centre range length"
        subs    x0, centre, range
        csel    x0, xzr, x0, lt
        add     x1, centre, range
        sub     length, length, 1
        cmp     x1, length
        csel    x1, length, x1, gt
        return
endRoutine

// uncoverRun(board, index, last, turn): uncovers tiles in one row, and counts their specials.
// Result: x0 is how many tiles were new, and x1 their sum in hundredths.
routine uncoverRun, "board index last turn", "tiles uncovered fresh sum"
        ldp     tiles, uncovered, [board, BOARD_TILES]
        mov     fresh, 0
        mov     sum, 0
.Ltile:
        ldrb    byteW, [uncovered, index]
        cbnz    byte, .LnextTile
        mov     byte, TRUE
        strb    byteW, [uncovered, index]
        add     fresh, fresh, 1
        ldrsh   other, [tiles, index, lsl 1]
        branchIf other, gt, LARGEST_VALUE, .Lspecial
        add     sum, sum, other
        b       .LnextTile
.Lspecial:
        sub     other, other, TILE_REWARD
        add     other, turn, other, lsl 3
        addTo   other, TURN_REWARDS, 1
.LnextTile:
        add     index, index, 1
        branchIf index, le, last, .Ltile
        return  fresh, sum
endRoutine

// uncover(game, row, col, turn): uncovers a blast, and notes its haul in the Turn.
// Result: how many tiles were new.
routine uncover, "game row col turn", "board bottom left right fresh sum"
        .irp    pair, TURN_POINTS, TURN_REWARDS, TURN_BOMBS, TURN_SHIELDS
        stp     xzr, xzr, [turn, \pair]
        .endr
        ldr     board, [game, GAME_BOARD]
        ldr     x1, [game, GAME_RANGE]
        ldr     x2, [board, BOARD_COLS]
        call    reach, col
        mov     left, x0
        mov     right, x1
        ldr     x1, [game, GAME_RANGE]
        ldr     x2, [board, BOARD_ROWS]
        call    reach, row
        mov     row, x0
        mov     bottom, x1

        mov     fresh, 0
        mov     sum, 0
.Lrow:
        ldr     temp, [board, BOARD_COLS]
        madd    x1, row, temp, left
        madd    x2, row, temp, right
        call    uncoverRun, board, x1, x2, turn
        add     fresh, fresh, x0
        add     sum, sum, x1
        add     row, row, 1
        branchIf row, le, bottom, .Lrow

        scvtf   d0, sum
        loadReal d1, HUNDREDTHS_PER_POINT
        fdiv    d0, d0, d1
        str     d0, [turn, TURN_POINTS]
        return  fresh
endRoutine

// nextRange(board, rewards)
// Result: 2^rewards, but no more than the board's longer side.
routine nextRange, "board rewards", "longer"
        ldp     temp, other, [board, BOARD_ROWS]
        cmp     temp, other
        csel    longer, temp, other, hi
        branchIf rewards, hi, MOST_DOUBLINGS, .Lcapped
        mov     x0, 1
        lsl     x0, x0, rewards
        branchIf x0, hi, longer, .Lcapped
        return
.Lcapped:
        return  longer
endRoutine

// openPacks(game, turn): spends the bomb, and takes what the packs hold. A shield stops one trap,
// even one of the same blast, and any other trap costs a bomb.
routine openPacks, "game turn", "bombs shields traps blocked"
        ldp     bombs, other, [turn, TURN_BOMBS]
        addTo   game, GAME_LIVES, other
        ldp     shields, traps, [turn, TURN_SHIELDS]
        ldp     temp, other, [game, GAME_BOMBS]
        add     bombs, bombs, temp
        add     shields, shields, other

        cmp     shields, traps
        csel    blocked, shields, traps, lo
        sub     shields, shields, blocked
        sub     traps, traps, blocked
        stp     blocked, traps, [turn, TURN_BLOCKED]
        sub     bombs, bombs, 1
        subs    bombs, bombs, traps
        csel    bombs, xzr, bombs, lt
        stp     bombs, shields, [game, GAME_BOMBS]
        return
endRoutine

// dropBomb(game, row, col, turn): plays a bomb, and fills in the Turn.
// Result: whether it was played. One that would uncover nothing is refused.
routine dropBomb, "game row col turn", "ending"
        call    uncover, game, row, col, turn
        cbnz    x0, .Lspend
        return  FALSE
.Lspend:
        call    openPacks, game, turn
        ldr     other, [game, GAME_MOVES]
        addTo   game, GAME_MOVE_COUNT, 1
        add     other, other, temp, lsl 4
        stp     row, col, [other, -16]
        ldr     x0, [game, GAME_BOARD]
        ldr     x1, [turn, TURN_REWARDS]
        call    nextRange
        str     x0, [game, GAME_RANGE]
        ldr     d0, [game, GAME_SCORE]
        ldr     d1, [turn, TURN_POINTS]
        call    calculateScore
        str     d0, [game, GAME_SCORE]

        mov     ending, ENDING_EXIT
        ldr     temp, [turn, TURN_FOUND_EXIT]
        cbnz    temp, .Lended
        fcmp    d0, 0.0
        b.ge    .LcountBombs
        str     d0, [turn, TURN_FELL_TO]
        mov     ending, ENDING_LIVES
        addTo   game, GAME_LIVES, -1
        cbz     temp, .Lended
        str     xzr, [game, GAME_SCORE]
.LcountBombs:
        mov     ending, ENDING_BOMBS
        ldr     temp, [game, GAME_BOMBS]
        cbz     temp, .Lended
        return  TRUE
.Lended:
        str     ending, [game, GAME_ENDING]
        return  TRUE
endRoutine
