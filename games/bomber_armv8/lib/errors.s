// Warnings and errors: one line each, on stderr.
// In TypeScript: UserError in lib/core/errors.ts.

.include "bomber.inc"
.global beginWarning, endWarning, putCause, failWithCause, refuse

// beginWarning(host): sends what stdout holds, so that a terminal shows the two in order.
// Result: the Writer of stderr.
routine beginWarning, "host"
        ldr     x0, [host, HOST_OUT]
        call    send
        ldr     x0, [host, HOST_ERR]
        return
endRoutine

// endWarning(err): ends the line and sends it.
routine endWarning, "err"
        print   err, "\n"
        call    send, err
        return
endRoutine

// putCause(writer, error): a negated error number, in words.
routine putCause, "writer error", "entry"
        neg     error, error
        address entry, causes
.LnextCause:
        ldp     temp, x1, [entry], 16
        cbz     temp, .LunknownCause
        branchIf temp, ne, error, .LnextCause
        call    putText, writer
        return
.LunknownCause:
        print   writer, "system error "
        call    putWhole, writer, error, 0
        return
endRoutine

// beginError(message): for errors that end the program, where there may be no Host to hand.
// Result: a Writer of stderr that holds the start of the line.
routine beginError, "message", "err"
        call    openWriter, STDERR
        mov     err, x0
        print   err, "bomber: "
        call    putText, err, message
        return  err
endRoutine

// failWithCause(error, message): prints the message and the cause. It does not return.
routine failWithCause, "error message", "err"
        call    beginError, message
        mov     err, x0
        call    putCause, err, error
        call    endWarning, err
        syscall SYS_EXIT_GROUP, STATUS_UNUSABLE
endRoutine

// refuse(value, message): prints the message and the value, unless that is 0. It does not return.
routine refuse, "value message", "err"
        call    beginError, message
        mov     err, x0
        cbz     value, .Lrefused
        call    putByte, err, QUOTE
        call    putPrintable, err, value, FALSE
        call    putByte, err, QUOTE
.Lrefused:
        call    endWarning, err
        syscall SYS_EXIT_GROUP, STATUS_UNUSABLE
endRoutine

.macro cause number, words:vararg
        .pushsection .rodata.texts, "a"
.Lcause\@:
        .asciz  \words
        .popsection
        .quad   \number, .Lcause\@
.endm

        .section .rodata
        .balign 8
causes:
        cause   EPERM, "Operation not permitted"
        cause   ENOENT, "No such file or directory"
        cause   EIO, "Input/output error"
        cause   ENOMEM, "Cannot allocate memory"
        cause   EACCES, "Permission denied"
        cause   ENOTDIR, "Not a directory"
        cause   EISDIR, "Is a directory"
        cause   EFBIG, "File too large"
        cause   ENOSPC, "No space left on device"
        cause   ESPIPE, "it is not a regular file"
        cause   EROFS, "Read-only file system"
        cause   ENAMETOOLONG, "File name too long"
        cause   ELOOP, "Too many levels of symbolic links"
        cause   EDQUOT, "Disk quota exceeded"
        .quad   0, 0
