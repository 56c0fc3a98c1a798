kind: program
program: Prices.java
steps:
  - break:
      dump: before
      goal:
        all:
          - thread: {actor: me, state: blocked, on: db}
          - thread: {actor: "0x3704", state: blocked, on: log}
          - thread: {actor: third, state: blocked, on: cache}
      solution: [0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, me, me, 0x3704, me, 0x3704, third, 0x3704, third]
  - question: hidden
    answer: 3
    concept: deadlock
  - repair:
      patches:
        - "synchronized (log) { note(\"now \" + price); }\n        }\n        synchronized (cache) { cached = 0; }": "synchronized (log) { note(\"now \" + price); }\n            synchronized (cache) { cached = 0; }\n        }"
        - "synchronized (log) { note(\"report \" + price()); }": "int price = price();\n        synchronized (log) { note(\"report \" + price); }"
        - "synchronized (cache) {\n            if (cached == 0) cached = load();\n            return cached;\n        }": |-
            synchronized (cache) { if (cached != 0) return cached; }
                    int loaded = load();
                    synchronized (cache) { return cached = loaded; }
      answer: 2
      trials:
        - |
          assert price() == 10 : "price: " + price();
          Thread[] crew = {
              new Thread(() -> reprice(7), "me"),
              new Thread(() -> report(), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          report();
          assert price() == 7 && last.equals("report 7") : last;
