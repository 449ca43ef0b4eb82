// The table of top scores. The games go into a heap, and the best is taken from it n times.
// In TypeScript: displayTopScores in games/bomber/lines/score_table.ts.
// In TypeScript: ranking in games/bomber/scores/ranking.ts.

.include "bomber.inc"
.global displayTopScores

.equ RANK_WIDTH, 3
.equ SCORE_WIDTH, 10
.equ TIME_WIDTH, 6
.equ BOARD_WIDTH, 11
.equ RESULT_WIDTH, 6
.equ GAP, 2

// ranksAbove(entry, rival): a won hunt before a lost one; then by score, shorter time, and earlier
// in the log.
// Result: whether the first Entry comes first.
routine ranksAbove, "entry rival"
        ldr     temp, [entry, ENTRY_IS_LOST_HUNT]
        ldr     other, [rival, ENTRY_IS_LOST_HUNT]
        branchIf temp, ne, other, .Lranked
        ldp     d0, d1, [entry, ENTRY_POINTS]
        ldp     d2, d3, [rival, ENTRY_POINTS]
        fcmp    d2, d0
        b.ne    .Lranked
        fcmp    d1, d3
        b.ne    .Lranked
        ldr     temp, [entry, ENTRY_START]
        ldr     other, [rival, ENTRY_START]
        cmp     temp, other
.Lranked:
        cset    x0, lt
        return
endRoutine

// swapEntries(entry, another)
routine swapEntries
        ldp     q0, q1, [x0]
        ldp     q2, q3, [x1]
        stp     q2, q3, [x0]
        stp     q0, q1, [x1]
        ldr     temp, [x0, ENTRY_IS_LOST_HUNT]
        ldr     other, [x1, ENTRY_IS_LOST_HUNT]
        str     other, [x0, ENTRY_IS_LOST_HUNT]
        str     temp, [x1, ENTRY_IS_LOST_HUNT]
        return
endRoutine

// siftDown(heap, end, parent): sinks an Entry until it ranks above both its children. The children
// of Entry i are Entries 2i + 1 and 2i + 2.
routine siftDown, "heap end parent", "child sibling"
.Lsink:
        sub     temp, parent, heap
        add     child, parent, temp
        add     child, child, ENTRY_BYTES
        branchIf child, hs, end, .Lsifted
        add     sibling, child, ENTRY_BYTES
        branchIf sibling, hs, end, .LcompareParent
        call    ranksAbove, sibling, child
        cmp     x0, FALSE
        csel    child, sibling, child, ne
.LcompareParent:
        call    ranksAbove, child, parent
        cbz     x0, .Lsifted
        call    swapEntries, child, parent
        mov     parent, child
        b       .Lsink
.Lsifted:
        return
endRoutine

// putRow(out, rank, score)
routine putRow, "out rank score", "padding"
        call    putWhole, out, rank, RANK_WIDTH
        call    putSpaces, out, GAP
        ldr     d0, [score, SCORE_POINTS]
        call    putPoints, out, SCORE_WIDTH
        call    putSpaces, out, GAP
        ldr     d0, [score, SCORE_SECONDS]
        fcvtzs  x1, d0
        call    putDuration, out, x1, TIME_WIDTH
        call    putSpaces, out, GAP

        ldr     d0, [score, SCORE_ROWS]
        call    putSide, out
        mov     padding, BOARD_WIDTH - 1
        sub     padding, padding, x0
        print   out, "x"
        ldr     d0, [score, SCORE_COLS]
        call    putSide, out
        sub     padding, padding, x0
        call    putSpaces, out, padding
        call    putSpaces, out, GAP

        ldr     x1, [score, SCORE_RESULT]
        call    putText, out
        ldr     x0, [score, SCORE_RESULT]
        call    textLength
        mov     padding, RESULT_WIDTH + GAP
        sub     padding, padding, x0
        call    putSpaces, out, padding
        ldr     x1, [score, SCORE_NAME]
        call    putPrintable, out, x1, FALSE
        print   out, "\n"
        return
endRoutine

// putSide(out, d0 side)
// Result: how many digits it took.
routine putSide, "out", "side"
        fcvtzs  side, d0
        call    putWhole, out, side, 0
        call    countDigits, side
        return
endRoutine

// putTable(n, table, out): the best n Entries of a Table that is not empty.
routine putTable, "n table out", "heap end texts parent rank", SCORE_BYTES
        ldp     heap, end, [table, TABLE_START]
        ldr     texts, [table, TABLE_TEXTS]
        print   out, "  #       Score    Time  Board        Result  Name\n"
        mov     parent, end
.LbuildHeap:
        sub     parent, parent, ENTRY_BYTES
        call    siftDown, heap, end, parent
        branchIf parent, hi, heap, .LbuildHeap

        mov     rank, 0
.LnextRow:
        add     rank, rank, 1
        ldp     x0, x1, [heap, ENTRY_START]
        call    parseRecord, x0, x1, sp, texts
        call    putRow, out, rank, sp
        sub     end, end, ENTRY_BYTES
        call    swapEntries, heap, end
        call    siftDown, heap, end, heap
        branchIf rank, hs, n, .LtablePut
        branchIf heap, lo, end, .LnextRow
.LtablePut:
        return
endRoutine

// pointToModes(seen, host): says how to list the games of each mode whose bit is set.
routine pointToModes, "seen host", "mode name err"
        mov     mode, 0
.LnextMode:
        tbz     seen, 0, .Lpointed
        call    modeName, mode
        mov     name, x0
        call    beginWarning, host
        mov     err, x0
        print   err, "The log has "
        call    putText, err, name
        print   err, " games; add --mode "
        call    putText, err, name
        print   err, " to list them."
        call    endWarning, err
.Lpointed:
        lsr     seen, seen, 1
        add     mode, mode, 1
        branchIf mode, lo, MODE_COUNT, .LnextMode
        return
endRoutine

// displayTopScores(n, mode, host): prints the best n games of a mode.
// Result: STATUS_OK, or STATUS_UNUSABLE after saying why the log cannot be read.
routine displayTopScores, "n mode host", "log size room texts out", TABLE_BYTES
        call    mapLog, host
        mov     log, x0
        mov     size, x1
        tbnz    log, 63, .Lunreadable
        // A record is longer than its Entry, so `size` bytes hold all the Entries.
        add     room, size, LONGEST_RECORD
        call    allocate, room
        mov     texts, x0
        stp     mode, xzr, [sp, TABLE_MODE]
        str     texts, [sp, TABLE_TEXTS]
        add     temp, texts, LONGEST_RECORD
        stp     temp, temp, [sp, TABLE_START]
        add     x1, log, size
        call    collectEntries, log, x1, sp, host

        ldr     out, [host, HOST_OUT]
        ldp     temp, other, [sp, TABLE_START]
        branchIf temp, eq, other, .Lempty
        call    putTable, n, sp, out
        b       .Lrelease
.Lempty:
        print   out, "No scores yet.\n"
        ldr     x0, [sp, TABLE_MODES_SEEN]
        call    pointToModes, x0, host
.Lrelease:
        syscall SYS_MUNMAP, texts, room
        syscall SYS_MUNMAP, log, size
        return  STATUS_OK
.Lunreadable:
        loadText x1, "bomber: cannot read "
        call    warnOfLog, host, x1, log
        return  STATUS_UNUSABLE
endRoutine
