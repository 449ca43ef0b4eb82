// Finding the score log and appending to it.

.include "bomber.inc"
.global locateLog, logScore, reportSaving, warnOfLog

.equ FILE_PERMISSIONS, 0666             // The user's umask narrows these.
.equ FOLDER_PERMISSIONS, 0777
.equ MS_PER_HUNDREDTH, 10
.equ FOR_APPENDING, O_RDWR | O_CREAT | O_APPEND

// locateLog(host, chosen): the log is the chosen path, else REPRISE_LOG, else in the data folder.
routine locateLog, "host chosen", "suffix"
        mov     x0, chosen
        cbnz    x0, .Llocated
        loadText x1, "REPRISE_LOG="
        call    findVariable, host
        cbnz    x0, .Llocated
        loadText suffix, "/reprise/scores.jsonl"
        loadText x1, "XDG_DATA_HOME="
        call    findVariable, host
        cbnz    x0, .Ljoin
        loadText suffix, "/.local/share/reprise/scores.jsonl"
        loadText x1, "HOME="
        call    findVariable, host
        cbz     x0, .Llocated
.Ljoin:
        call    joinTexts, x0, suffix
.Llocated:
        str     x0, [host, HOST_LOG]
        return
endRoutine

// makeFolders(path): makes each folder on the way to a file, by ending the path at each slash.
// Result: 0, or the negated error number of the first that is missing and cannot be made.
routine makeFolders, "path", "next"
        add     next, path, 1
.LnextByte:
        ldrb    byteW, [next], 1
        cbz     byte, .Lmade
        branchIf byte, ne, '/', .LnextByte
        strb    wzr, [next, -1]
        syscall SYS_MKDIRAT, AT_FDCWD, path, FOLDER_PERMISSIONS
        mov     byte, '/'
        strb    byteW, [next, -1]
        cbz     x0, .LnextByte
        branchIf x0, eq, -EEXIST, .LnextByte
        return
.Lmade:
        return  0
endRoutine

// endsMidLine(file)
// Result: whether the file has a last line with no ending, as a crash can leave.
routine endsMidLine, "file", "", STAT_BYTES
        syscall SYS_FSTAT, file, sp
        cbnz    x0, .Lwhole
        ldr     other, [sp, STAT_SIZE]
        cbz     other, .Lwhole
        sub     other, other, 1
        syscall SYS_PREAD, file, sp, 1, other
        ldrb    byteW, [sp]
        branchIf byte, eq, LF, .Lwhole
        return  TRUE
.Lwhole:
        return  FALSE
endRoutine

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
        add     next, game, GAME_MOVES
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
        print   writer, ",\"mode\":\"classic\",\"seed\":\""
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

// logScore(game, host): appends one whole line under a lock, and waits until it is on disk.
// Result: 0, or a negated error number.
routine logScore, "game host", "path file writer error"
        mov     error, -ENOENT
        ldr     path, [host, HOST_LOG]
        cbz     path, .Llogged
        call    makeFolders, path
        mov     error, x0
        cbnz    error, .Llogged
        syscall SYS_OPENAT, AT_FDCWD, path, FOR_APPENDING, FILE_PERMISSIONS
        mov     error, x0
        tbnz    error, 63, .Llogged
        mov     file, x0
        syscall SYS_FLOCK, file, LOCK_EX

        call    openWriter, file
        mov     writer, x0
        call    endsMidLine, file
        cbz     x0, .Lrecord
        print   writer, "\n"
.Lrecord:
        call    putRecord, writer, game
        print   writer, "\n"
        call    flush, writer
        mov     error, x0
        cbnz    error, .Lclose
        syscall SYS_FDATASYNC, file
        cmp     x0, -EINVAL             // A device such as /dev/null has nothing to sync.
        csel    error, xzr, x0, eq
.Lclose:
        syscall SYS_CLOSE, file
.Llogged:
        return  error
endRoutine

// warnOfLog(host, message, error): prints the message, the log's path and, unless 0, the cause.
routine warnOfLog, "host message error", "err path"
        call    beginWarning, host
        mov     err, x0
        call    putText, err, message
        ldr     path, [host, HOST_LOG]
        cbnz    path, .LnamePath
        print   err, "the score log: HOME is not set, so name a file with --log or REPRISE_LOG"
        b       .Lwarned
.LnamePath:
        call    putPrintable, err, path, FALSE
        cbz     error, .Lwarned
        print   err, ": "
        call    putCause, err, error
.Lwarned:
        call    endWarning, err
        return
endRoutine

// reportSaving(game, host, error): says where the score went, or why it did not and what it was.
routine reportSaving, "game host error", "err"
        cbnz    error, .Lunsaved
        loadText x1, "Score saved to "
        call    warnOfLog, host, x1, 0
        return
.Lunsaved:
        loadText x1, "bomber: cannot save the score to "
        call    warnOfLog, host, x1, error
        ldr     err, [host, HOST_ERR]
        call    putRecord, err, game
        call    endWarning, err
        return
endRoutine
