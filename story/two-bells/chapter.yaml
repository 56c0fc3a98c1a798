kind: program
program: TwoBells.java
steps:
  - break:
      goal:
        then:
          - thread: {actor: "0x3704", state: parked, on: full}
          - all: [{value: {name: dish, is: '"egg"'}}, {thread: {actor: me, state: parked, on: empty}}, {thread: {actor: third, state: ready}}]
          - all: [{ended: deadlock}, {thread: {actor: me, state: parked}}, {thread: {actor: third, state: parked}}]
      solution: [0x3704, 0x3704, 0x3704, third, third, third, third, third, me, me, me, third, third, third, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704]
  - question: signal
    answer: 2
    concept: aqs
  - repair:
      patches:
        - "dish = null;\n            full.signal();": "dish = null;\n            empty.signal();"
        - "full.signal()": "full.signalAll()"
        - "dish = next;\n            full.signal();": "dish = next;\n            empty.signal();"
      answer: 1
      trials:
        - |
          Thread[] crew = {
              new Thread(() -> { serve("soup"); serve("bun"); }, "me"),
              new Thread(() -> { assert (fetch() + fetch()).equals("soupbun"); }, "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
