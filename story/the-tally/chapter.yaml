kind: tune-up
program: Tally.java
steps:
  - break:
      goal:
        all:
          - word: {object: book, state: fat}
          - thread: {actor: "0x3704", state: blocked}
          - value: {name: cups, is: 6}
      solution: [0x3704, 0x3704, 0x3704, 0x3704, me, me, me, 0x3704]
      may-be-won-by: [turns, luck]
  - repair:
      patches:
        - "static int cups;": "static volatile int cups;"
          "synchronized (book) { cups += more; }": "cups += more;"
        - "static final Object book = new Object();\n    static int cups;": "static final int[] cups = new int[2];"
          "synchronized (book) { cups += more; }": "cups[who] += more;"
          "return cups;": "return cups[0] + cups[1];"
      answer: 2
      trials:
        - |
          Thread[] crew = {
              new Thread(() -> { drank(0, 3); drank(0, 4); }, "me"),
              new Thread(() -> drank(1, 10), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          assert total() == 17 : "cups: " + total();
