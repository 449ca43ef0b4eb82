import { basename } from "node:path";
import { fixedEnvironment } from "../../lib/driver/environment.ts";
import { pinLibrary } from "../../lib/driver/pin/library.ts";
import { pinWarning } from "../../lib/driver/pin/reach.ts";
import { deepEqual, equal, match, notEqual, ok } from "../support/assert.ts";
import { compile, open, play, sh } from "../support/driver.ts";
import { REPRISE, type Sandbox, systemTest } from "../support/system.ts";

systemTest("processor time gains no waiting, differs by pin, and ends a busy wait", async (box) => {
  const command = await compile(
    box,
    `printf("%ld\\n", (long)clock());
     getchar(), sleep(3), getchar();
     struct timespec thread;
     clock_gettime(CLOCK_THREAD_CPUTIME_ID, &thread);
     printf("%ld %ld\\n", (long)(clock() / CLOCKS_PER_SEC), (long)thread.tv_sec);
     while (clock() < 2 * CLOCKS_PER_SEC) continue;`,
  );
  const [one, two] = await Promise.all([1, 2].map((pin) => play(command, ["", ""], { pin })));
  deepEqual([one.printed[2], one.stop.kind], ["0 0\n", "exited"]);
  notEqual(one.printed[0], two.printed[0]);
}, ["cc"]);

systemTest("every way to sleep takes no real time, and moves the clock", async (box) => {
  const command = await compile(
    box,
    `struct timespec five = {5, 0};
     struct epoll_event event;
     time_t start = time(NULL);
     for (int round = 0; round < 10; round++) {
       ppoll(NULL, 0, &five, NULL), pselect(0, NULL, NULL, NULL, &five, NULL), poll(NULL, 0, 5000);
       epoll_wait(epoll_create1(0), &event, 1, 5000);
     }
     printf("%ld", (long)(time(NULL) - start) / 10);`,
  );
  const { text, stop } = await play(command, [], { pin: 1 });
  deepEqual([text, stop.kind], ["20", "exited"]);
}, ["cc"]);

const KEYS = "struct termios keys; tcgetattr(0, &keys); keys.c_lflag &= ~(ICANON | ECHO);" +
  "tcsetattr(0, TCSANOW, &keys); setbuf(stdout, NULL); char key; struct pollfd in = {0, POLLIN};";
const node = (code: string) => ["node", "-e", code];

/** Each prints a dot every 200 ms, and echoes its keys. */
const ANIMATIONS: Record<string, (box: Sandbox) => string[] | Promise<string[]>> = {
  "polls and sleeps": (box) =>
    compile(
      box,
      `${KEYS} for (;; usleep(200000), putchar('.')) if (poll(&in, 1, 0)) putchar(getchar());`,
    ),
  "has an alarm": (box) =>
    compile(
      box,
      `${KEYS} void tick(int n) { write(1, ".", 1); }
      signal(SIGALRM, tick), ualarm(200000, 200000);
      while (read(0, &key, 1) > 0) putchar(key);`,
    ),
  "has a thread": (box) =>
    compile(
      box,
      `${KEYS} void *tick(void *none) { for (;;) usleep(200000), putchar('.'); }
      pthread_create(&(pthread_t){0}, NULL, tick, NULL);
      while (read(0, &key, 1) > 0) putchar(key);`,
      ["-pthread"],
    ),
  "runs in Node": () =>
    node(`setInterval(() => process.stdout.write("."), 200);
      process.stdin.setRawMode(true).pipe(process.stdout);`),
};

for (const [kind, make] of Object.entries(ANIMATIONS)) {
  systemTest(`a key lands on the same tick of a program that ${kind}`, async (box) => {
    const command = await make(box);
    async function run(steps: number[]) {
      await using running = await open(command, { pin: 1 });
      for (const afterMs of steps) await running.settle(undefined, { afterMs });
      equal(running.pinnedMs, 700);
      running.send("a");
      await running.settle(undefined, { until: () => running.peek().endsWith("a..") });
      return running.take();
    }
    const text = await run([700]);
    match(text, /^\.{3,4}a\.\.$/);
    equal(await run([30, 250, 251, 700]), text);

    // With no goal it gets 10 s to end its animation, and from then on 1.5 s.
    await using running = await open(command, { pin: 1 });
    for (const [least, most] of [[9800, 10_000], [1300, 1500]]) {
      await running.settle();
      ok(running.pinnedMs! >= least && running.pinnedMs! <= most, String(running.pinnedMs));
      running.send("a");
    }
  }, ["cc", "node"]);
}

systemTest("a thread whose timer has just run out is never taken to be at rest", async (box) => {
  await using running = await open(await ANIMATIONS["has an alarm"](box), { pin: 1 });
  await running.settle(undefined, { afterMs: 400_100 });
  equal(running.take().length, 2000);
}, ["cc"]);

systemTest(
  "a timer after a prompt is left to run, and a pause after a line is not",
  async (box) => {
    const command = await compile(
      box,
      `${KEYS}
    puts("Thinking"), poll(&in, 1, 3000);
    printf("Quick? "), puts(poll(&in, 1, 3000) ? "in time" : "too late");`,
    );
    deepEqual((await play(command, ["x"], { pin: 1 })).printed, ["Thinking\nQuick? ", "in time\n"]);
  },
  ["cc"],
);

systemTest("a program that runs its own terminal sees under 1 ms between readings", async (box) => {
  const command = await compile(
    box,
    `${KEYS} struct timespec a, b;
    clock_gettime(CLOCK_MONOTONIC, &a), clock_gettime(CLOCK_MONOTONIC, &b);
    printf("%ld", (b.tv_nsec - a.tv_nsec) / 1000000);
    for (time_t end = time(NULL) + 2; time(NULL) < end;) continue;`,
  );
  const { text, stop } = await play(command, [], { pin: 1 });
  deepEqual([text, stop.kind], ["0", "exited"]);
}, ["cc"]);

systemTest(
  "of a client that waits on a socket too, the driver says that it cannot tell",
  async () => {
    using server = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    const client = node(`const socket = net.connect(${server.addr.port}, "127.0.0.1");
    process.stdin.pipe(socket).pipe(process.stdout); setTimeout(() => console.log("late"), 9000);`);
    await using running = await open(client, { pin: 1 });
    await running.settle((_, isIdle) => isIdle);
    using connection = await server.accept();
    running.type("hi");
    await running.settle((_, isIdle) => isIdle);
    equal(running.activity, "idle");
    await connection.write(new TextEncoder().encode("hello\n"));
    await running.settle(undefined, { until: () => running.peek().includes("hello") });
    equal(running.take(), "hi\nhello\n");
  },
  ["cc", "node"],
);

systemTest("a silent timer is run only at the first of each prompt", async (box) => {
  const command = await compile(
    box,
    `${KEYS}
    for (int ticks = 0;; getchar()) {
      for (printf("%d at %ld\\n> ", ticks, (long)time(NULL)); !poll(&in, 1, 100);) ticks++;
    }`,
  );
  const { printed } = await play(command, ["", "", ""], { pin: 1 });
  const [ticks, times] = [0, 2].map((word) =>
    printed.map((step) => parseInt(step.split(" ")[word]))
  );
  deepEqual([ticks, times[3] - times[1]], [[0, 15, 15, 15], 2]);
}, ["cc"]);

systemTest("a timer that is too far off to be run does not stop the clock", async (box) => {
  const command = await compile(
    box,
    `struct pollfd in = {0, POLLIN};
    for (;; getchar()) {
      for (printf("%ld\\n> ", (long)time(NULL)), fflush(stdout); !poll(&in, 1, 3000););
    }`,
  );
  const { printed } = await play(command, ["", "", ""], { pin: 1 });
  deepEqual(parseInt(printed[3]) - parseInt(printed[0]), 3);
}, ["cc"]);

systemTest("a debugger asks while its program is stopped", async (box) => {
  const gdb = ["gdb", "-q", "-nx", ...await compile(box, "")];
  const { printed, stop } = await play(gdb, ["break main", "run", "print 6 * 7"], { pin: 1 });
  deepEqual([printed[3], stop.kind], ["$1 = 42\n(gdb) ", "waiting"]);
}, ["cc", "gdb"]);

systemTest("a program that no pin reaches is named, with the reason", async (box) => {
  const [plain] = await compile(box, "getchar();");
  const [fixed] = await compile(box, "getchar();", ["-static"], "static");
  for (const command of [[fixed], sh(`${fixed}; :`)]) {
    await using running = await open(command, { pin: 1 });
    await running.next();
    match(running.warnings.join(), /^No pin reaches "static": it is linked statically[^,]*$/);
  }
  const bytes = new TextDecoder("latin1").decode(Deno.readFileSync(plain));
  function altered(at: number, text: string) {
    const copy = Deno.readFileSync(plain);
    copy.set(new TextEncoder().encode(text), at);
    box.write("altered", copy);
    return pinWarning(box.path("altered"))!;
  }
  equal(pinWarning(plain), undefined);
  match(altered(4, "\x01"), /32-bit/);
  match(altered(bytes.indexOf("ld-linux"), "ld-musl"), /musl/);
  match(altered(4000, "\x04\0\0\0Go\0\0"), /written in Go/);
  match(altered(5000, "random_device: rdrand failed"), /-static-libstdc\+\+/);
  if (Deno.uid() !== 0) return;
  Deno.chownSync(plain, 0, 60);
  Deno.chmodSync(plain, 0o2755);
  match(pinWarning(plain)!, /setgid/);
}, ["cc"]);

systemTest("a run is refused if the pin's library does not load", async (box) => {
  const [program] = await compile(box, "getchar();");
  const env = { XDG_CACHE_HOME: box.path("cache"), DENO_DIR: fixedEnvironment("").DENO_DIR };
  box.write(
    `cache/reprise/${basename(pinLibrary({ holdsTimers: true, pinsFileTimes: true }))}`,
    "damaged",
  );
  Deno.chmodSync(box.path("cache/reprise"), 0o700);
  const record = ["record", "t.txt", "--exec", program];
  const { code, stderr } = await box.reprise(record, { env, input: "x\n" });
  match(stderr, /the pin's library does not load \(file too short\)/);
  deepEqual([code, box.list().includes("t.golden")], [2, false]);

  const mount = "mount -t tmpfs -o noexec none cache";
  if ((await box.run(["unshare", "-rm", ...sh(mount)])).code !== 0) return;
  const noexec = await box.run([
    "unshare",
    "-rm",
    ...sh(`${mount}; "$@"`),
    "sh",
    ...REPRISE,
    ...record,
  ], { env });
  match(noexec.stderr, /cache is mounted noexec; set XDG_CACHE_HOME/);
}, ["cc", "unshare"]);

systemTest("Ruby's chance follows the pin, and it keeps its own process id", async () => {
  const command = [
    "ruby",
    "--disable-gems",
    "-e",
    "p rand, $$ == File.readlink('/proc/self').to_i",
  ];
  const [one, again, two] = await Promise.all([1, 1, 2].map((pin) => play(command, [], { pin })));
  match(one.text, /^0\.\d+\ntrue\n$/);
  equal(again.text, one.text);
  notEqual(two.text, one.text);
}, ["ruby"]);
