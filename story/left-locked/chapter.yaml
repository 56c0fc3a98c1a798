kind: program
program: LeftLocked.java
steps:
  - break:
      goal:
        all:
          - thread: {actor: "0x3704", state: ended}
          - hold: {actor: "0x3704", object: tin}
          - any:
              - queue: {object: tin, state: 2, threads: [me, third]}
              - queue: {object: tin, state: 2, threads: [third, me]}
      solution: [me, me, me, me, me, me, me, me, me, me, me, me, 0x3704, me, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, third]
  - question: monitor
    answer: 1
    concept: aqs
  - repair:
      patches:
        - "if (biscuits == 0) throw new IllegalStateException();\n        biscuits--;\n        tin.unlock();": |-
            try {
                        if (biscuits == 0) throw new IllegalStateException();
                        biscuits--;
                        tin.unlock();
                    } catch (IllegalStateException e) {
                        System.err.println("the tin is empty");
                        throw e;
                    }
        - "tin.lock();\n        if (biscuits == 0) throw new IllegalStateException();": "if (biscuits == 0) throw new IllegalStateException();\n        tin.lock();"
        - "if (biscuits == 0) throw new IllegalStateException();\n        biscuits--;\n        tin.unlock();": |-
            try {
                        if (biscuits == 0) throw new IllegalStateException();
                        biscuits--;
                    } finally {
                        tin.unlock();
                    }
      answer: 3
      prints: ["eaten: 4", "eaten: 3", "eaten: 2"]
      trials:
        - |
          snack(3);
          assert eaten.get() == 2 && biscuits == 0 && !tin.isHeldByCurrentThread();
          restock();
          restock();
          assert biscuits == 4 : "biscuits: " + biscuits;
