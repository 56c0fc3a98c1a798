kind: program
program: AfterYou.java
steps:
  - break:
      goal: {ended: livelock}
      solution: [me, 0x3704, me, 0x3704, me, 0x3704, 0x3704, me, 0x3704, 0x3704, me, 0x3704, me, 0x3704, 0x3704]
  - question: dump
    answer: 3
    concept: deadlock
  - repair:
      patches:
        - "new ReentrantLock()": "new ReentrantLock(true)"
        - "while (true) {\n            near.lock();\n            if (far.tryLock()) break;\n            near.unlock();\n            for (int i = 0; i < bows; i++) pause(10);\n        }": "door.lock();\n        lift.lock();"
        - "for (int i = 0; i < bows; i++) pause(10);": "pause(50);"
      answer: 2
      trials:
        - |
          Thread[] crew = {
              new Thread(() -> pass(door, lift, 1), "me"),
              new Thread(() -> pass(lift, door, 1), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          pass(lift, door, 0);
          assert through == 3 : "through: " + through;
