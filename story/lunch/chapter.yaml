kind: program
program: Lunch.java
steps:
  - break:
      goal:
        then:
          - all: [{thread: {actor: me, state: blocked}}, {value: {name: plates, is: 0}}]
          - all: [{ended: deadlock}, {value: {name: plates, is: 1}}]
      solution: [me, 0x3704, me, third, 0x3704, third, third, third, third, third, temp, third, temp]
  - repair:
      patches:
        - "synchronized (left) {\n            synchronized (right) {": "synchronized (right) {\n            synchronized (left) {"
        - "synchronized (left) {": |-
            Fork low = left.number < right.number ? left : right;
                    synchronized (low) {
          "synchronized (right) {": "synchronized (low == left ? right : left) {"
        - "synchronized (left) {": |-
            Thread.yield();
                    synchronized (left) {
      answer: 2
      trials:
        - |
          Thread[] crew = {
              new Thread(() -> { eat(west, north); eat(west, north); }, "me"),
              new Thread(() -> eat(north, east), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          assert plates.get() == 3 : "plates: " + plates;
  - question: others
    answer: [1, 2]
    concept: deadlock
