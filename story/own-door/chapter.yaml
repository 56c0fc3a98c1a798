kind: program
program: OwnDoor.java
steps:
  - break:
      goal:
        all:
          - thrown: "hours: 21"
          - all:
              - any: [{word: {object: mine, state: thin}}, {word: {object: mine, state: biased}}]
              - any: [{word: {object: his, state: thin}}, {word: {object: his, state: biased}}]
            as: both
      solution: [me, me, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, me, me, 0x3704, 0x3704, 0x3704]
      may-be-won-by: [turns, luck]
  - question: which
    answer: 1
    concept: atomicity
  - repair:
      patches:
        - "synchronized void log(int worked) {": |-
            private final Object lock = new Object();
                    void log(int worked) {
          "hours += worked;": "synchronized (lock) { hours += worked; }"
        - "synchronized void log": "void log"
          "hours += worked;": "synchronized (Worker.class) { hours += worked; }"
        - "static int hours": "static volatile int hours"
      answer: 2
      trials:
        - |
          Thread[] crew = {
              new Thread(() -> new Worker().log(5), "me"),
              new Thread(() -> new Worker().log(7), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          assert hours == 12 : "hours: " + hours;
