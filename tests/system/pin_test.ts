import { deepEqual, notEqual } from "../support/assert.ts";
import { compile, play } from "../support/driver.ts";
import { systemTest } from "../support/system.ts";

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
