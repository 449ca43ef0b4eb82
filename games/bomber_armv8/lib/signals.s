// Signals: what each does to the game, and holding them back while a score is saved.
// In TypeScript: Lifetime in lib/hosts/lifetime.ts.

.include "bomber.inc"
.global handleSignals, holdSignals, releaseSignals, isSignalHeld

.equ SIGACTION_BYTES, 32

// handleSignals(): Ctrl-C ends with its own status. A closed pipe and a file size limit become
// errors that can be handled, and Ctrl-Z is ignored because it would hang `deno task`.
routine handleSignals
        address x1, onInterrupt
        call    setHandler, SIGINT
        call    setHandler, SIGPIPE, SIG_IGN
        call    setHandler, SIGXFSZ, SIG_IGN
        call    setHandler, SIGTSTP, SIG_IGN
        return
endRoutine

// setHandler(signal, handler)
routine setHandler, "signal handler", "", SIGACTION_BYTES
        stp     handler, xzr, [sp]      // A struct sigaction: no flags, no restorer, no mask.
        stp     xzr, xzr, [sp, 16]
        syscall SYS_RT_SIGACTION, signal, sp, 0, SIGSET_BYTES
        return
endRoutine

// onInterrupt(): the handler of Ctrl-C. It does not return.
routine onInterrupt
        syscall SYS_EXIT_GROUP, STATUS_INTERRUPTED
endRoutine

// endingSignals(): SIGHUP is not among them under `nohup`, which has it ignored.
// Result: the set of signals that end the program, in which bit 0 is signal 1.
routine endingSignals, "", "", SIGACTION_BYTES
        syscall SYS_RT_SIGACTION, SIGHUP, 0, sp, SIGSET_BYTES
        ldr     temp, [sp]
        mov     x0, (1 << (SIGINT - 1)) | (1 << (SIGQUIT - 1)) | (1 << (SIGTERM - 1))
        branchIf temp, eq, SIG_IGN, .Llisted
        orr     x0, x0, 1 << (SIGHUP - 1)
.Llisted:
        return
endRoutine

// holdSignals(): a signal that would end the program now waits for `releaseSignals`.
routine holdSignals
        call    maskSignals, SIG_BLOCK
        return
endRoutine

// releaseSignals(): if one was held, it does not return.
routine releaseSignals
        call    maskSignals, SIG_UNBLOCK
        return
endRoutine

// maskSignals(how)
routine maskSignals, "how", "", SIGSET_BYTES
        call    endingSignals
        str     x0, [sp]
        syscall SYS_RT_SIGPROCMASK, how, sp, 0, SIGSET_BYTES
        return
endRoutine

// isSignalHeld()
// Result: whether one has come since `holdSignals`.
routine isSignalHeld, "", "", SIGSET_BYTES
        syscall SYS_RT_SIGPENDING, sp, SIGSET_BYTES
        call    endingSignals
        ldr     temp, [sp]
        and     x0, x0, temp
        return
endRoutine
