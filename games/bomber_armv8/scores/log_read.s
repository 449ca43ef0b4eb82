// Reading the score log: mapping the file, and turning its lines into Scores and Entries.
// In TypeScript: parseRecord in games/bomber/scores/record.ts.
// In TypeScript: readScores in games/bomber/scores/log.ts.

.include "bomber.inc"
.global mapLog, parseRecord, collectEntries

.equ NOT_A_NUMBER, -1                   // As a double: it fails every check, so a missing key does.
.equ LARGEST_NUMBER, 10000000000000     // Past this a double has no hundredths left.
.equ FOR_READING, O_RDONLY | O_NONBLOCK

// mapLog(host): maps the log into memory. A missing file or a device is empty.
// Result: x0 is its address, or a negated error number; x1 is its size.
routine mapLog, "host", "file start size", STAT_BYTES
        ldr     x1, [host, HOST_LOG]
        mov     start, -ENOENT
        mov     size, 0
        cbz     x1, .Lmapped
        syscall SYS_OPENAT, AT_FDCWD, x1, FOR_READING
        mov     file, x0
        cmp     file, -ENOENT
        csel    start, xzr, file, eq
        tbnz    file, 63, .Lmapped

        syscall SYS_FSTAT, file, sp
        mov     start, x0
        cbnz    start, .Lclose
        ldr     byteW, [sp, STAT_MODE]
        and     byte, byte, S_IFMT
        branchIf byte, eq, S_IFDIR, .Lfolder
        branchIf byte, eq, S_IFCHR, .Lclose
        branchIf byte, ne, S_IFREG, .Lpipe
        ldr     size, [sp, STAT_SIZE]
        cbz     size, .Lclose
        syscall SYS_MMAP, 0, size, PROT_READ, MAP_PRIVATE, file, 0
        mov     start, x0
        b       .Lclose
.Lpipe:
        mov     start, -ESPIPE
        b       .Lclose
.Lfolder:
        mov     start, -EISDIR
.Lclose:
        syscall SYS_CLOSE, file
.Lmapped:
        return  start, size
endRoutine

// If `key` is this one, goes to the label with the offset of its field in `offset`.
.macro matchKey field, label, name:vararg
        mov     offset, \field
        branchIfText key, \label, \name
.endm

// readMember(cursor, score): one key and its value. A key that the table has no use for is skipped.
// Result: whether they were well formed, and of the right type.
routine readMember, "cursor score", "key offset"
        call    readString, cursor
        mov     key, x0
        cbz     key, .Lread
        call    accept, cursor, ':'
        cbz     x0, .Lread
        matchKey SCORE_VERSION, .Lnumber, "v"
        matchKey SCORE_NAME, .Ltext, "name"
        matchKey SCORE_POINTS, .Lnumber, "score"
        matchKey SCORE_SECONDS, .Lnumber, "seconds"
        matchKey SCORE_RESULT, .Ltext, "result"
        matchKey SCORE_ROWS, .Lnumber, "rows"
        matchKey SCORE_COLS, .Lnumber, "cols"
        matchKey SCORE_MODE, .Ltext, "mode"
        call    skipValue, cursor, 0
        return
.Lnumber:
        call    readNumber, cursor
        str     d0, [score, offset]
        return
.Ltext:
        call    readString, cursor
        str     x0, [score, offset]
.Lread:
        return
endRoutine

// Goes to .Ldamaged unless a field of the Score is at least d1 and less than d2. It stays in d0.
.macro requireInRange field
        ldr     d0, [score, \field]
        fcmp    d0, d1
        b.lt    .Ldamaged               // This branch is also taken for a NaN.
        fcmp    d0, d2
        b.ge    .Ldamaged
.endm

// isComplete(score)
// Result: whether it has all that a table needs, in a format that this program knows.
routine isComplete, "score", "result"
        ldr     temp, =LARGEST_NUMBER
        scvtf   d2, temp
        fneg    d1, d2
        requireInRange SCORE_POINTS
        fmov    d1, xzr
        requireInRange SCORE_SECONDS
        fmov    d1, 1.0
        .irp    side, SCORE_ROWS, SCORE_COLS
        requireInRange \side
        frintz  d3, d0
        fcmp    d0, d3
        b.ne    .Ldamaged
        .endr
        ldr     d0, [score, SCORE_VERSION]
        fcmp    d0, d1
        b.gt    .Ldamaged

        ldp     temp, result, [score, SCORE_NAME]
        cbz     temp, .Ldamaged
        cbz     result, .Ldamaged
        call    lowerAscii, result
        branchIfText result, .Lcomplete, "win"
        branchIfText result, .Lcomplete, "loss"
.Ldamaged:
        return  FALSE
.Lcomplete:
        return  TRUE
endRoutine

// parseRecord(start, end, score, texts): reads a line into a Score, with its strings in `texts`,
// which has room for LONGEST_RECORD bytes.
// Result: 1 for a game, 0 for a damaged line, -1 for a blank one.
routine parseRecord, "start end score texts", "cursor", CURSOR_BYTES
        sub     temp, end, start
        branchIf temp, hi, LONGEST_RECORD, .LnoRecord
        mov     cursor, sp
        stp     start, end, [cursor, CURSOR_NEXT]
        str     texts, [cursor, CURSOR_TEXTS]
        mov     temp, NOT_A_NUMBER
        stp     temp, temp, [score, SCORE_POINTS]
        stp     temp, temp, [score, SCORE_ROWS]
        stp     xzr, xzr, [score, SCORE_VERSION]
        loadText temp, "classic"
        stp     xzr, temp, [score, SCORE_RESULT]

        call    peekToken, cursor
        tbnz    x0, 63, .Lparsed
        call    accept, cursor, '{'
        cbz     x0, .LnoRecord
.Lmember:
        call    readMember, cursor, score
        cbz     x0, .LnoRecord
        call    accept, cursor, COMMA
        cbnz    x0, .Lmember
        call    accept, cursor, '}'
        cbz     x0, .LnoRecord
        call    peekToken, cursor
        tbz     x0, 63, .LnoRecord
        call    isComplete, score
.Lparsed:
        return
.LnoRecord:
        return  0
endRoutine

// findLine(start, limit): finds the line at `start`, less any byte order mark.
// Result: x0 is where it starts, and x1 where it ends.
routine findLine, "start limit", "end"
        sub     end, start, 1
.LseekEnding:
        add     end, end, 1
        branchIf end, hs, limit, .LskipMark
        ldrb    byteW, [end]
        branchIf byte, ne, LF, .LseekEnding
.LskipMark:
        sub     temp, end, start
        branchIf temp, lo, 3, .Lfound
        loadText x1, "\357\273\277"
        call    afterPrefix, start
        cmp     x0, 0
        csel    start, x0, start, ne
.Lfound:
        return  start, end
endRoutine

// warnOfDamage(host, skipped, firstLine): at most once in a run.
routine warnOfDamage, "host skipped firstLine", "err"
        cbz     skipped, .Lwarned
        addTo   host, HOST_HAS_WARNED, 1
        branchIf temp, hi, 1, .Lwarned
        call    beginWarning, host
        mov     err, x0
        print   err, "Warning: skipped "
        call    putWhole, err, skipped, 0
        print   err, " damaged or newer line"
        branchIf skipped, eq, 1, .LnameLog
        print   err, "s"
.LnameLog:
        print   err, " in "
        call    putLogName, err, host
        print   err, "; the first is line "
        call    putWhole, err, firstLine, 0
        print   err, "."
        call    endWarning, err
.Lwarned:
        return
endRoutine

// addEntry(table, score, start, end): notes a game's mode, and keeps the game if it is the Table's.
routine addEntry, "table score start end", "mode entry"
        ldr     x0, [score, SCORE_MODE]
        call    findMode
        mov     mode, x0
        ldp     other, x0, [table, TABLE_MODE]
        mov     temp, 1
        lsl     temp, temp, mode
        orr     x0, x0, temp
        str     x0, [table, TABLE_MODES_SEEN]
        branchIf mode, ne, other, .Ladded

        ldr     entry, [table, TABLE_END]
        addTo   table, TABLE_END, ENTRY_BYTES
        ldp     d0, d1, [score, SCORE_POINTS]
        stp     d0, d1, [entry, ENTRY_POINTS]
        stp     start, end, [entry, ENTRY_START]
        branchIf mode, ne, MODE_HUNT, .Ladded
        ldr     x0, [score, SCORE_RESULT]
        loadText x1, "loss"
        call    sameText
        str     x0, [entry, ENTRY_IS_LOST_HUNT]
.Ladded:
        return
endRoutine

// collectEntries(start, limit, table, host): fills a Table from the lines between two addresses.
routine collectEntries, "start limit table host", "end line skipped firstSkipped", SCORE_BYTES
        mov     line, 0
        mov     skipped, 0
        sub     end, start, 1
.LnextLine:
        add     start, end, 1
        branchIf start, hs, limit, .Lcollected
        add     line, line, 1
        call    findLine, start, limit
        mov     start, x0
        mov     end, x1
        ldr     x3, [table, TABLE_TEXTS]
        call    parseRecord, start, end, sp
        tbnz    x0, 63, .LnextLine
        cbnz    x0, .Lgame
        cmp     skipped, 0
        csel    firstSkipped, line, firstSkipped, eq
        add     skipped, skipped, 1
        b       .LnextLine
.Lgame:
        call    addEntry, table, sp, start, end
        b       .LnextLine
.Lcollected:
        call    warnOfDamage, host, skipped, firstSkipped
        return
endRoutine
