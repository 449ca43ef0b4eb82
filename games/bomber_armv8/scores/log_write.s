// Appending to the score log.
// In TypeScript: logScore in games/bomber/scores/log.ts.

.include "bomber.inc"
.global logScore, reportSaving

.equ FILE_PERMISSIONS, 0666             // The user's umask narrows this.
.equ LOCK_RETRY_MS, 10
.equ SILENT_WAIT_MS, 25 * LOCK_RETRY_MS
.equ FOR_APPENDING, O_RDWR | O_CREAT | O_APPEND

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

// isPipe(file)
// Result: whether it is one.
routine isPipe, "file", "", STAT_BYTES
        str     wzr, [sp, STAT_MODE]
        syscall SYS_FSTAT, file, sp
        ldr     byteW, [sp, STAT_MODE]
        and     byte, byte, S_IFMT
        cmp     byte, S_IFIFO
        cset    x0, eq
        return
endRoutine

// lockLog(file, host): waits for the lock, and says so if that takes long. Where the file system
// has no locks, it goes on without one.
// Result: 0, or -EINTR if a signal ended the wait.
routine lockLog, "file host", "waited err"
        mov     waited, 0
.LtryLock:
        syscall SYS_FLOCK, file, LOCK_EX|LOCK_NB
        branchIf x0, eq, -EAGAIN, .Lbusy
        return  0
.Lbusy:
        branchIf waited, ne, SILENT_WAIT_MS, .Lsleep
        ldr     err, [host, HOST_ERR]   // Not `beginWarning`: stdout may be full.
        print   err, "Waiting for another program to unlock "
        call    putLogName, err, host
        print   err, "; Ctrl-C stops the wait."
        call    endWarning, err
.Lsleep:
        call    sleep, LOCK_RETRY_MS
        add     waited, waited, LOCK_RETRY_MS
        call    isSignalHeld
        cbz     x0, .LtryLock
        return  -EINTR
endRoutine

// logScore(game, host): appends one whole line under a lock, and waits until it is on disk.
// Result: 0, or a negated error number.
routine logScore, "game host", "path file writer error"
        mov     error, -ENOENT
        ldr     path, [host, HOST_LOG]
        cbz     path, .Llogged
        call    makeFolders, host
        mov     error, x0
        cbnz    error, .Llogged
        syscall SYS_OPENAT, AT_FDCWD, path, FOR_APPENDING, FILE_PERMISSIONS
        mov     error, x0
        tbnz    error, 63, .Llogged
        mov     file, x0
        call    isPipe, file            // A line in a pipe would be gone when we close it.
        mov     error, -ESPIPE
        cbnz    x0, .Lclose
        call    lockLog, file, host
        mov     error, x0
        cbnz    error, .Lclose

        call    openWriter, file
        mov     writer, x0
        call    endsMidLine, file
        cbz     x0, .Lrecord
        print   writer, "\n"
.Lrecord:
        call    putRecord, writer, game
        print   writer, "\n"
        call    send, writer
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

// reportSaving(game, host, error): says where the score went, or why it did not and what it was.
routine reportSaving, "game host error", "err"
        ldr     err, [host, HOST_ERR]
        cbnz    error, .Lunsaved
        loadText x1, "Score saved to "
        call    warnOfLog, host, x1, 0
        return
.Lunsaved:
        branchIf error, eq, -EINTR, .Lstopped
        loadText x1, "bomber: cannot save the score to "
        call    warnOfLog, host, x1, error
        b       .LprintRecord
.Lstopped:
        print   err, "Stopped before this could be saved to "
        call    putLogName, err, host
        print   err, ":\n"
.LprintRecord:
        call    putRecord, err, game
        call    endWarning, err
        return
endRoutine
