kind: tune-up
jvm: [lightweight, compact]
program: RoundTrip.java
steps:
  - break:
      goal:
        all:
          - word: {object: small, state: fat}
          - word: {object: large, state: fat}
          - never: {thread: {actor: me, state: blocked}}
          - never: {thread: {actor: "0x3704", state: blocked}}
      solution: [me, me, me, 0x3704, 0x3704, 0x3704]
      may-be-won-by: [luck, turns, one-thread]
  - repair:
      patches:
        - "static int tickets;\n\n    static synchronized int nextTicket() { return ++tickets; }": "static final java.util.concurrent.atomic.AtomicInteger tickets =\n            new java.util.concurrent.atomic.AtomicInteger();\n\n    static int nextTicket() { return tickets.incrementAndGet(); }"
        - "synchronized (order) {\n            synchronized (van) {\n                load(order, van, order.boxes());": "int boxes = order.boxes();\n        synchronized (order) {\n            synchronized (van) {\n                load(order, van, boxes);"
        - "static int tickets;\n\n    static synchronized int nextTicket() { return ++tickets; }": "static final java.util.concurrent.atomic.AtomicInteger tickets =\n            new java.util.concurrent.atomic.AtomicInteger();\n\n    static int nextTicket() { return tickets.incrementAndGet(); }"
          "synchronized (order) {\n            synchronized (van) {\n                load(order, van, order.boxes());": "int boxes = order.boxes();\n        synchronized (order) {\n            synchronized (van) {\n                load(order, van, boxes);"
      answer: 3
      trials:
        - |
          Van shared = new Van();
          int[] got = new int[2];
          Thread[] crew = {
              new Thread(() -> got[0] = ship(new Order(4), shared), "me"),
              new Thread(() -> got[1] = ship(new Order(7), shared), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          assert shared.load == 11 && got[0] != got[1];
          assert ship(new Order(1), shared) == 3;
