// What the kernel gives: memory, signals, the environment, the clock, and reads and writes.

.include "bomber.inc"
.global allocate, handleSignals, openHost, findVariable, now, transfer

.equ FIXED_CLOCK_START, 946684800000    // 2000-01-01T00:00:00Z
.equ NS_PER_MS, 1000000
.equ RETRY_NS, 5000000
.equ PRIVATE_MEMORY, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE

// allocate(bytes)
// Result: that much zeroed memory. If there is none, the program ends.
routine allocate, "bytes"
        syscall SYS_MMAP, 0, bytes, PROT_READ_WRITE, PRIVATE_MEMORY, NO_FILE, 0
        tbnz    x0, 63, .LoutOfMemory
        return
.LoutOfMemory:
        address x1, outOfMemory
        syscall SYS_WRITE, STDERR, x1, OUT_OF_MEMORY_BYTES
        syscall SYS_EXIT_GROUP, STATUS_UNUSABLE
endRoutine

        .section .rodata
outOfMemory:
        .ascii  "bomber: out of memory\n"
.equ OUT_OF_MEMORY_BYTES, . - outOfMemory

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
routine setHandler, "signal handler", "", 32
        stp     handler, xzr, [sp]      // A struct sigaction: no flags, no restorer, no mask.
        stp     xzr, xzr, [sp, 16]
        syscall SYS_RT_SIGACTION, signal, sp, 0, SIGSET_BYTES
        return
endRoutine

// onInterrupt(): the handler of Ctrl-C. It does not return.
routine onInterrupt
        syscall SYS_EXIT_GROUP, STATUS_INTERRUPTED
endRoutine

// openHost(environment)
// Result: a new Host.
routine openHost, "environment", "host clock", TERMIOS_BYTES
        call    allocate, HOST_BYTES
        mov     host, x0
        str     environment, [host, HOST_ENVIRONMENT]
        call    openWriter, STDOUT
        str     x0, [host, HOST_OUT]
        call    openWriter, STDERR
        str     x0, [host, HOST_ERR]
        call    allocate, BUFFER_BYTES
        str     x0, [host, HOST_INPUT]

        syscall SYS_IOCTL, STDIN, TCGETS, sp // Only a terminal answers this with 0.
        str     x0, [host, HOST_ECHOES]

        loadText x1, "REPRISE_CLOCK="
        call    findVariable, host
        mov     clock, x0
        cbz     clock, .Lopened
        loadText x1, "fixed"
        call    sameText, clock
        str     x0, [host, HOST_CLOCK_IS_FIXED]
.Lopened:
        return  host
endRoutine

// findVariable(host, prefix): looks in the environment for a prefix such as "HOME=".
// Result: the text after it, or 0 if the variable is unset or empty.
routine findVariable, "host prefix", "entries"
        ldr     entries, [host, HOST_ENVIRONMENT]
.LnextVariable:
        ldr     x0, [entries], 8
        cbz     x0, .Lunset
        call    afterPrefix, x0, prefix
        cbz     x0, .LnextVariable
        ldrb    byteW, [x0]
        cbz     byte, .Lunset
        return
.Lunset:
        return  0
endRoutine

// now(host): the fixed clock gains a second for each line read.
// Result: milliseconds since 1970.
routine now, "host", "seconds start", 16
        ldr     temp, [host, HOST_CLOCK_IS_FIXED]
        cbz     temp, .LrealClock
        ldr     seconds, [host, HOST_LINES_READ]
        ldr     start, =FIXED_CLOCK_START
        b       .LaddSeconds
.LrealClock:
        syscall SYS_CLOCK_GETTIME, CLOCK_REALTIME, sp
        ldp     seconds, other, [sp]
        ldr     temp, =NS_PER_MS
        udiv    start, other, temp
.LaddSeconds:
        mov     temp, MS_PER_SECOND
        madd    x0, seconds, temp, start
        return
endRoutine

// transfer(action, file, bytes, length): one SYS_READ or SYS_WRITE, tried again if a signal
// interrupts it or the file is not ready.
// Result: how many bytes moved, which may be fewer than asked; or a negated error number.
routine transfer, "action file bytes length", "", 16
.Lattempt:
        syscall action, file, bytes, length
        branchIf x0, eq, -EINTR, .Lattempt
        branchIf x0, eq, -EAGAIN, .Lwait
        return
.Lwait:
        ldr     temp, =RETRY_NS
        stp     xzr, temp, [sp]
        syscall SYS_NANOSLEEP, sp, 0
        b       .Lattempt
endRoutine
