// Random numbers: PCG32, and whole numbers from it with no division.
// In TypeScript: randomNum, below, randomSeeded in lib/core/random.ts.

.include "bomber.inc"
.global seedGenerator, below, randomNum, freshSeed

.equ MULTIPLIER, 6364136223846793005
.equ SEEDING_INCREMENT, 11634580027462260723
.equ FRESH_SEEDS, 1000000000            // Nine digits are short enough to type.

// draw(generator): takes a step.
// Result: 32 random bits.
routine draw, "generator", "state"
        ldp     state, other, [generator, GENERATOR_STATE]
        ldr     temp, =MULTIPLIER
        madd    temp, state, temp, other
        str     temp, [generator, GENERATOR_STATE]
        eor     x0, state, state, lsr 18
        lsr     x0, x0, 27
        lsr     byte, state, 59
        ror     w0, w0, byteW           // A write to w0 clears the top half of x0.
        return
endRoutine

// drawWide(generator)
// Result: two draws as 64 bits, the first in the low half.
routine drawWide, "generator", "low"
        call    draw, generator
        mov     low, x0
        call    draw, generator
        orr     x0, low, x0, lsl 32
        return
endRoutine

// seedGenerator(generator, seed): the generator's own first draws pick its state and increment.
routine seedGenerator, "generator seed", "start"
        ldr     temp, =SEEDING_INCREMENT
        stp     seed, temp, [generator, GENERATOR_STATE]
        call    draw, generator
        call    drawWide, generator
        mov     start, x0
        call    drawWide, generator
        orr     x0, x0, 1
        add     start, start, x0
        stp     start, x0, [generator, GENERATOR_STATE]
        call    draw, generator
        return
endRoutine

// below(limit, generator): keeps just enough low bits, and draws again while they are too much.
// A remainder would favour small numbers.
// Result: a number from 0 to limit - 1.
routine below, "limit generator", "mask"
        subs    temp, limit, 1
        clz     temp, temp
        mov     mask, -1
        lsr     mask, mask, temp
        csel    mask, xzr, mask, eq     // A shift by 64 would do nothing.
.LdrawAgain:
        call    draw, generator
        and     x0, x0, mask
        branchIf x0, hs, limit, .LdrawAgain
        return
endRoutine

// randomNum(n, m, isNegative, generator)
// Result: a number from n to m, negated if asked.
routine randomNum, "n m isNegative generator"
        sub     x0, m, n
        add     x0, x0, 1
        call    below, x0, generator
        add     x0, x0, n
        cmp     isNegative, FALSE
        cneg    x0, x0, ne
        return
endRoutine

// freshSeed()
// Result: an unpredictable seed.
routine freshSeed, "", "generator", GENERATOR_BYTES
        mov     generator, sp
        syscall SYS_GETRANDOM, generator, 8, 0
        tbnz    x0, 63, .LnoRandomness
        ldr     x1, [generator]
        call    seedGenerator, generator
        ldr     x0, =FRESH_SEEDS
        call    below, x0, generator
        return
.LnoRandomness:
        loadText x1, "cannot draw a seed, so give one with --seed: "
        call    failWithCause
endRoutine
