kind: program
program: MissedCall.java
steps:
  - break:
      goal:
        all:
          - {all: [{value: {name: parcels, is: 3}}, {not: {word: {object: desk, state: fat}}}], as: slim}
          - all: [{ended: deadlock}, {value: {name: parcels, is: 3}}]
            as: asleep
      solution: [0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, third, third, third, third, third, me, me, third, third, third, third, third, me, me, me, me, me, me]
  - question: kept
    answer: 3
    concept: waiting
  - repair:
      patches:
        - "desk.notify()": "desk.notifyAll()"
        - "desk.wait();": "while (parcels == 0) desk.wait();"
        - "static void deliver() {": |-
            static void deliver() {
                    try { Thread.sleep(100); } catch (InterruptedException e) {}
      answer: 2
      trials:
        - |
          Thread[] crew = {
              new Thread(() -> collect(), "me"),
              new Thread(() -> deliver(), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          assert parcels == 0 : "on the desk: " + parcels;
          for (int i = 0; i < 3; i++) deliver();
          collect();
          assert parcels == 2 : "on the desk: " + parcels;
