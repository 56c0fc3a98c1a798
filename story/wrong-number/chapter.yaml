kind: program
program: WrongNumber.java
steps:
  - break:
      goal:
        all:
          - ended: deadlock
          - thread: {actor: me, state: waiting}
          - thread: {actor: "0x3704", state: waiting}
      solution: [me, me, me, third, third, third, temp, temp, temp, temp wakes third, temp, 0x3704, 0x3704, 0x3704, third, third, third, third, third wakes me, third, me, me, me, third]
  - question: whom
    answer: 3
    concept: waiting
  - repair:
      patches:
        - "            tray.notify();": |2-
                        try { Thread.sleep(10); } catch (Exception e) {}
                        tray.notify();
        - "static void post(": "static synchronized void post("
          "static String file(": "static synchronized String file("
        - "tray.notify()": "tray.notifyAll()"
      answer: 3
      trials:
        - |
          String[] filed = new String[2];
          Thread[] crew = {
              new Thread(() -> { filed[0] = file(); filed[1] = file(); }, "me"),
              new Thread(() -> { post("rota"); post("menu"); }, "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          assert Set.of(filed).equals(Set.of("rota", "menu"));
