kind: program
program: Promotion.java
steps:
  - break:
      goal:
        all:
          - ended: deadlock
          - value: {name: grade, is: 1}
      solution: [0x3704, 0x3704, 0x3704, 0x3704, me, me, me, me, 0x3704, third]
  - question: behind
    answer: 2
    concept: aqs
  - repair:
      patches:
        - "new ReentrantReadWriteLock()": "\n            new ReentrantReadWriteLock(true)"
        - "static void witness() {\n        file.readLock().lock();\n        witnessed.countDown();\n        file.readLock().unlock();": "static void witness() {\n        file.writeLock().lock();\n        witnessed.countDown();\n        file.writeLock().unlock();"
        - "try { witnessed.await(); } catch (InterruptedException e) {}\n        file.readLock().unlock();": "file.readLock().unlock();\n        try { witnessed.await(); } catch (InterruptedException e) {}"
      answer: 3
      trials:
        - |
          boolean[] came = {false};
          Thread[] crew = {
              new Thread(() -> { sign(); assert came[0] : "no witness"; }, "me"),
              new Thread(() -> { came[0] = true; witness(); }, "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          for (int i = 0; i < 3; i++) promote();
          assert grade == 3 : "grade: " + grade;
