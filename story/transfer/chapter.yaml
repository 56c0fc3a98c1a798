kind: program
program: Transfer.java
steps:
  - break:
      goal:
        all:
          - all:
              - word: {object: current, state: fat}
              - not: {word: {object: savings, state: fat}}
            as: first
          - all:
              - thread: {actor: me, state: blocked}
              - thread: {actor: "0x3704", state: blocked}
              - thread: {actor: third, state: blocked}
            as: stuck
      solution: [0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, me, me, 0x3704, third]
      dump: after
  - question: circle
    answer: 2
    concept: deadlock
  - repair:
      patches:
        - "synchronized (from) {": |-
            Account first = from.id < to.id ? from : to;
                    synchronized (first) {
          "synchronized (to) {": "synchronized (first == from ? to : from) {"
        - "synchronized (from) {": |-
            Account first = from.balance >= to.balance ? from : to;
                    synchronized (first) {
          "synchronized (to) {": "synchronized (first == from ? to : from) {"
        - "            synchronized (to) {\n                from.balance -= sum;\n                to.balance += sum;\n            }\n": "            from.balance -= sum;\n        }\n        synchronized (to) {\n            to.balance += sum;\n"
      answer: 1
      prints: ["savings: 80"]
      trials:
        - |
          Thread[] crew = {
              new Thread(() -> transfer(current, savings, 7), "me"),
              new Thread(() -> transfer(savings, current, 41), "0x3704"),
              new Thread(() -> audit(), "third")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          assert savings.balance == 66 : "savings: " + savings.balance;
