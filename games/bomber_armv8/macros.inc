// The macros that every file uses. Read this file first.
//
// All routines follow the standard calling convention (AAPCS64): arguments in x0 to x7 and d0 to
// d7, results in x0, x1 or d0, and x19 to x28 kept across a call. "Text" means UTF-8 ending in NUL.

// Scratch registers. Any call may change them.
temp    .req x9
other   .req x10
byte    .req x11
byteW   .req w11                        // The same register, as ldrb and strb need it.

// Starts a routine. Each name in `arguments` and `variables` becomes one of x19 to x28, which is
// saved here and restored by `return`; the arguments are then copied in from x0, x1 and so on.
// `room` bytes are set aside at sp. The assembler also takes a name in capitals for its register,
// so no name may match a constant.
.macro routine name, arguments="", variables="", room=0
        .text
        .balign 4
        .type   \name, %function
        .set    .LnextRegister, 19
        .set    .Lroom, (\room + 15) & ~15
        .irp    alias, \arguments \variables
        .ifnb   \alias
        nameNextRegister \alias
        .endif
        .endr
\name:
        stp     fp, lr, [sp, -16]!
        mov     fp, sp
        savePair 19, 20
        savePair 21, 22
        savePair 23, 24
        savePair 25, 26
        savePair 27, 28
        .if     .Lroom
        sub     sp, sp, .Lroom
        .endif
        takeArguments \arguments

        // Ends the routine, and frees its register names for the next one.
        .macro  endRoutine
        .irp    used, \arguments \variables
        forgetRegister \used
        .endr
        .size   \name, . - \name
        .purgem endRoutine
        .endm
.endm

// Leaves the routine, with up to two results.
.macro return first, second
        passArguments \first, \second
        .if     .Lroom
        add     sp, sp, .Lroom
        .endif
        restorePair 27, 28
        restorePair 25, 26
        restorePair 23, 24
        restorePair 21, 22
        restorePair 19, 20
        ldp     fp, lr, [sp], 16
        ret
.endm

// Calls a routine. Its arguments are registers or small constants, moved to x0, x1... in order.
.macro call name, arguments:vararg
        passArguments \arguments
        bl      \name
.endm

// Asks the kernel. A result from -4095 to -1 is an error number, negated.
.macro syscall number, arguments:vararg
        passArguments \arguments
        mov     x8, \number
        svc     0
.endm

// branchIf lives, eq, 0, .Llost
.macro branchIf left, condition, right, label
        cmp     \left, \right
        b.\condition \label
.endm

.macro address register, label
        adrp    \register, \label
        add     \register, \register, :lo12:\label
.endm

// Points a register at a constant text.
.macro loadText register, text:vararg
        .pushsection .rodata.texts, "a"
.Ltext\@:
        .asciz  \text
        .popsection
        address \register, .Ltext\@
.endm

.macro print writer, text:vararg
        loadText x1, \text
        call    putText, \writer
.endm

// Branches if the text that a register points at is this one.
.macro branchIfText register, label, text:vararg
        loadText x1, \text
        call    sameText, \register
        cbnz    x0, \label
.endm

// Ends the program with a message and, unless it is 0, the value that was wrong.
.macro reject value, message:vararg
        loadText x1, \message
        call    refuse, \value
.endm

// Adds to a field in memory, and leaves its new value in `temp`.
.macro addTo structure, field, amount
        ldr     temp, [\structure, \field]
        add     temp, temp, \amount
        str     temp, [\structure, \field]
.endm

.macro setField structure, field, value
        mov     temp, \value
        str     temp, [\structure, \field]
.endm

// The quotient and the remainder of a number by a small constant. It changes `temp`.
.macro divide quotient, remainder, number, divisor
        mov     temp, \divisor
        udiv    \quotient, \number, temp
        msub    \remainder, \quotient, temp, \number
.endm

// Puts a small whole constant into a floating-point register. It changes `temp`.
.macro loadReal register, value
        mov     temp, \value
        scvtf   \register, temp
.endm

// A structure is a list of `field` lines between `structure` and `endStructure`.
.macro structure
        .set    .Loffset, 0
.endm

.macro field name, bytes=8
        .equ    \name, .Loffset
        .set    .Loffset, .Loffset + \bytes
.endm

.macro endStructure sizeName
        .equ    \sizeName, .Loffset
.endm

// The rest are parts of the macros above.

.macro nameNextRegister alias
        .if     .LnextRegister > 28
        .error  "a routine has ten named registers at most"
        .endif
        .irp    number, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28
        .if     \number == .LnextRegister
\alias  .req    x\number
        .endif
        .endr
        .set    .LnextRegister, .LnextRegister + 1
.endm

.macro forgetRegister alias
        .ifnb   \alias
        .unreq  \alias
        .endif
.endm

.macro savePair low, high
        .if     .LnextRegister > \low
        stp     x\low, x\high, [sp, -16]!
        .endif
.endm

.macro restorePair low, high
        .if     .LnextRegister > \low
        ldp     x\low, x\high, [sp], 16
        .endif
.endm

.macro copy to, from
        .ifnb   \to
        .ifnb   \from
        .ifnc   \to, \from
        mov     \to, \from
        .endif
        .endif
        .endif
.endm

.macro takeArguments first, second, third, fourth, fifth
        copy    \first, x0
        copy    \second, x1
        copy    \third, x2
        copy    \fourth, x3
        copy    \fifth, x4
.endm

.macro passArguments first, second, third, fourth, fifth, sixth
        copy    x0, \first
        copy    x1, \second
        copy    x2, \third
        copy    x3, \fourth
        copy    x4, \fifth
        copy    x5, \sixth
.endm
