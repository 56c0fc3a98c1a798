kind: program
program: LastOneOut.java
steps:
  - break:
      goal:
        all:
          - thrown: published 24
          - never:
              - all: [{value: {name: keen.hours, is: 12}}, {value: {name: old.hours, is: 12}}]
      solution: [0x3704, 0x3704, 0x3704, 0x3704, 0x3704, third, third, me, me, 0x3704, third, third, me]
  - question: promise
    answer: 1
    concept: memory-model
  - repair:
      patches:
        - "int hours;": "volatile int hours;"
        - "void fill(": "synchronized void fill("
        - "handedIn.countDown();\n            hours += evenings;\n            hours += weekend;": "hours += evenings;\n            hours += weekend;\n            handedIn.countDown();"
      answer: 3
      trials:
        - |
          new Thread(() -> keen.fill(1, 2, 3), "0x3704").start();
          new Thread(() -> old.fill(10, 20, 30), "third").start();
          handedIn.await();
          assert keen.hours == 6 && old.hours == 60;
