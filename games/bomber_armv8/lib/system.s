// What the kernel gives: memory, the environment, the window, the clock, and reads and writes.
// In TypeScript: processHost in lib/hosts/process.ts.

.include "bomber.inc"
.global allocate, openHost, findVariable, windowColumns, now, sleep, transfer

.equ FIXED_CLOCK_START, 946684800000    // 2000-01-01T00:00:00Z
.equ NS_PER_MS, 1000000
.equ USUAL_COLUMNS, 80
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

// openHost(environment)
// Result: a new Host.
routine openHost, "environment", "host clock", TERMIOS_BYTES
        call    allocate, HOST_BYTES
        mov     host, x0
        str     environment, [host, HOST_ENVIRONMENT]
        call    openWriter, STDOUT
        str     x0, [host, HOST_OUT]
        setField x0, WRITER_IS_VITAL, TRUE
        call    openWriter, STDERR
        str     x0, [host, HOST_ERR]
        call    allocate, BUFFER_BYTES
        str     x0, [host, HOST_INPUT]

        syscall SYS_IOCTL, STDIN, TCGETS, sp // Only a terminal answers this with 0.
        str     x0, [host, HOST_ECHOES]
        syscall SYS_IOCTL, STDOUT, TCGETS, sp
        cmp     x0, 0
        cset    temp, eq
        str     temp, [host, HOST_HAS_TERMINAL]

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

// windowColumns()
// Result: the width of the terminal.
routine windowColumns, "", "", 8
        str     xzr, [sp]               // A struct winsize, which starts with the rows and columns.
        syscall SYS_IOCTL, STDOUT, TIOCGWINSZ, sp
        ldrh    byteW, [sp]
        ldrh    w0, [sp, 2]
        cbz     byte, .LnoSize          // A pseudo-terminal may report 0x0.
        cbz     x0, .LnoSize
        return
.LnoSize:
        return  USUAL_COLUMNS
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

// sleep(milliseconds): for less than a second.
routine sleep, "milliseconds", "", 16
        ldr     temp, =NS_PER_MS
        mul     temp, temp, milliseconds
        stp     xzr, temp, [sp]
        syscall SYS_NANOSLEEP, sp, 0
        return
endRoutine

// transfer(action, file, bytes, length): one SYS_READ or SYS_WRITE, tried again if a signal
// interrupts it, or once the file is ready if another program made it non-blocking.
// Result: how many bytes moved, which may be fewer than asked; or a negated error number.
routine transfer, "action file bytes length", "", 8
.Lattempt:
        syscall action, file, bytes, length
        branchIf x0, eq, -EINTR, .Lattempt
        branchIf x0, eq, -EAGAIN, .Lwait
        return
.Lwait:
        mov     temp, POLLIN
        mov     other, POLLOUT
        cmp     action, SYS_READ
        csel    temp, temp, other, eq
        orr     temp, file, temp, lsl 32 // A struct pollfd.
        str     temp, [sp]
        syscall SYS_PPOLL, sp, 1, 0, 0
        b       .Lattempt
endRoutine
