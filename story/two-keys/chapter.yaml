kind: program
program: TwoKeys.java
steps:
  - break:
      goal:
        all:
          - thread: {actor: me, state: blocked}
          - thread: {actor: "0x3704", state: ended}
          - thread: {actor: third, state: waiting}
      solution: [0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, me, me, me, me, me, me, me, me, third, me, third, third, third]
  - question: released
    answer: 2
    concept: waiting
  - repair:
      patches:
        - "synchronized (kitchen) { synchronized (shelf) {": "synchronized (shelf) {"
          "}}": "}"
        - "synchronized (kitchen) { synchronized (shelf) {": "synchronized (shelf) { synchronized (kitchen) {"
        - "shelf.wait()": "shelf.wait(100)"
      answer: 1
      trials:
        - |
          take();
          assert mugs == 0 : "mugs: " + mugs;
          Thread[] crew = {
              new Thread(() -> take(), "me"),
              new Thread(() -> putBack(), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          assert mugs == 0 : "mugs: " + mugs;
