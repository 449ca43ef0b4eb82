// A finished game as a line of the score log.
// In TypeScript: formatRecord in games/bomber/scores/record.ts.

.include "bomber.inc"
.global putRecord

.equ MS_PER_HUNDREDTH, 10

// putEscaped(writer, name): a name has no control characters, so only two bytes need a backslash.
routine putEscaped, "writer name", "character"
.LnextCharacter:
        ldrb    byteW, [name], 1
        mov     character, byte
        cbz     character, .Lescaped
        branchIf character, eq, QUOTE, .Lescape
        branchIf character, ne, BACKSLASH, .Lcopy
.Lescape:
        call    putByte, writer, BACKSLASH
.Lcopy:
        call    putByte, writer, character
        b       .LnextCharacter
.Lescaped:
        return
endRoutine

// putMoves(writer, game): as [0,1],[5,5]. A finished game has at least one.
routine putMoves, "writer game", "next left row col"
        ldr     next, [game, GAME_MOVES]
        ldr     left, [game, GAME_MOVE_COUNT]
.Lmove:
        ldp     row, col, [next], 16
        print   writer, "["
        call    putWhole, writer, row, 0
        print   writer, ","
        call    putWhole, writer, col, 0
        print   writer, "]"
        subs    left, left, 1
        b.eq    .LmovesPut
        print   writer, ","
        b       .Lmove
.LmovesPut:
        return
endRoutine

// putRecord(writer, game): one line of the log, without its ending.
routine putRecord, "writer game", "board startedAt endedAt"
        ldr     board, [game, GAME_BOARD]
        ldp     startedAt, endedAt, [game, GAME_STARTED_AT]
        print   writer, "{\"v\":1,\"name\":\""
        ldr     x1, [game, GAME_NAME]
        call    putEscaped, writer
        print   writer, "\",\"score\":"
        ldr     d0, [game, GAME_SCORE]
        call    toHundredths
        mov     x1, x0
        call    putShortest, writer
        print   writer, ",\"seconds\":"
        sub     x1, endedAt, startedAt
        mov     temp, MS_PER_HUNDREDTH
        udiv    x1, x1, temp
        call    putShortest, writer

        print   writer, ",\"result\":\""
        loadText x1, "win"
        ldr     temp, [game, GAME_ENDING]
        branchIf temp, eq, ENDING_EXIT, .Lresult
        loadText x1, "loss"
.Lresult:
        call    putText, writer
        print   writer, "\",\"rows\":"
        ldr     x1, [board, BOARD_ROWS]
        call    putWhole, writer, x1, 0
        print   writer, ",\"cols\":"
        ldr     x1, [board, BOARD_COLS]
        call    putWhole, writer, x1, 0
        print   writer, ",\"mode\":\""
        ldr     x0, [game, GAME_MODE]
        call    modeName
        mov     x1, x0
        call    putText, writer
        print   writer, "\",\"seed\":\""
        ldr     x1, [game, GAME_SEED]
        call    putWhole, writer, x1, 0
        print   writer, "\",\"moves\":["
        call    putMoves, writer, game
        print   writer, "],\"at\":\""
        mov     temp, MS_PER_SECOND
        udiv    x1, endedAt, temp
        call    putTimestamp, writer
        print   writer, "\"}"
        return
endRoutine
