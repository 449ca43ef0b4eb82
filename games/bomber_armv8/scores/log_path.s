// Where the score log is: finding it, making its folders, and naming it in a warning.
// In TypeScript: fileLog in lib/hosts/log_file.ts.

.include "bomber.inc"
.global locateLog, makeFolders, putLogName, warnOfLog, warnIfMistyped

.equ FOLDER_PERMISSIONS, 0777           // The user's umask narrows this.
.equ DATA_FOLDER_PERMISSIONS, 0700      // As the XDG specification asks.

// locateLog(host, chosen): the log is the chosen path, else REPRISE_LOG, else in the data folder.
routine locateLog, "host chosen", "suffix"
        mov     x0, chosen
        cbnz    x0, .Llocated
        loadText x1, "REPRISE_LOG="
        call    findVariable, host
        cbnz    x0, .Llocated
        setField host, HOST_LOG_IS_USUAL, TRUE
        loadText suffix, "/reprise/scores.jsonl"
        loadText x1, "XDG_DATA_HOME="
        call    findVariable, host
        cbz     x0, .Lhome
        ldrb    byteW, [x0]
        branchIf byte, eq, '/', .Ljoin  // A relative one would scatter the scores.
.Lhome:
        loadText suffix, "/.local/share/reprise/scores.jsonl"
        loadText x1, "HOME="
        call    findVariable, host
        loadText x1, "HOME is not set"
        cbz     x0, .Lnowhere
        ldrb    byteW, [x0]
        loadText x1, "HOME is not an absolute path"
        branchIf byte, ne, '/', .Lnowhere
.Ljoin:
        call    joinTexts, x0, suffix
.Llocated:
        str     x0, [host, HOST_LOG]
        return
.Lnowhere:
        str     x1, [host, HOST_WHY_NO_LOG]
        return
endRoutine

// makeFolders(host): makes each folder on the way to the log, by ending its path at each slash.
// Result: 0, or the negated error number of the first that is missing and cannot be made.
routine makeFolders, "host", "path next permissions"
        ldr     path, [host, HOST_LOG]
        ldr     temp, [host, HOST_LOG_IS_USUAL]
        mov     permissions, FOLDER_PERMISSIONS
        mov     other, DATA_FOLDER_PERMISSIONS
        cmp     temp, FALSE
        csel    permissions, permissions, other, eq
        add     next, path, 1
.LnextByte:
        ldrb    byteW, [next], 1
        cbz     byte, .Lmade
        branchIf byte, ne, '/', .LnextByte
        strb    wzr, [next, -1]
        syscall SYS_MKDIRAT, AT_FDCWD, path, permissions
        mov     byte, '/'
        strb    byteW, [next, -1]
        cbz     x0, .LnextByte
        branchIf x0, eq, -EEXIST, .LnextByte
        return
.Lmade:
        return  0
endRoutine

// putLogName(writer, host)
routine putLogName, "writer host"
        ldr     x1, [host, HOST_LOG]
        cbnz    x1, .LnameLog
        loadText x1, "the score log"
.LnameLog:
        call    putPrintable, writer, x1, FALSE
        return
endRoutine

// warnOfLog(host, message, error): prints the message, the log's path and, unless 0, the cause.
routine warnOfLog, "host message error", "err why"
        call    beginWarning, host
        mov     err, x0
        call    putText, err, message
        call    putLogName, err, host
        cbz     error, .Lwarned
        print   err, ": "
        ldr     why, [host, HOST_WHY_NO_LOG]
        cbnz    why, .LnoLog
        call    putCause, err, error
        b       .Lwarned
.LnoLog:
        call    putText, err, why
        print   err, ", so name a file with --log or REPRISE_LOG"
.Lwarned:
        call    endWarning, err
        return
endRoutine

// warnIfMistyped(host, chosen): warns if a path was chosen, and there is no such file.
routine warnIfMistyped, "host chosen"
        cbz     chosen, .Lchecked
        syscall SYS_FACCESSAT, AT_FDCWD, chosen, 0
        branchIf x0, ne, -ENOENT, .Lchecked
        loadText x1, "Warning: there is no log "
        call    warnOfLog, host, x1, 0
.Lchecked:
        return
endRoutine
