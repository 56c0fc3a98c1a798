kind: program
program: SameWords.java
steps:
  - break:
      goal:
        then:
          - all:
              - thread: {actor: me, state: ready}
              - thread: {actor: "0x3704", state: blocked}
              - thread: {actor: third, state: blocked}
          - ended: deadlock
      solution: [me, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, third, me]
  - question: same
    answer: [1, 3]
    concept: deadlock
  - repair:
      patches:
        - 'private final String lock = "busy";': |-
            private static final String PRINTER_BUSY = "busy";
                    private final String lock = PRINTER_BUSY;
        - 'String lock = "busy"': "Object lock = new Object()"
          'String kettle = "busy"': "Object kettle = new Object()"
          'String button = "busy"': "Object button = new Object()"
        - 'String lock = "busy"': "Integer lock = 0"
          'String kettle = "busy"': "Integer kettle = 0"
          'String button = "busy"': "Integer button = 0"
      answer: 2
      trials:
        - |
          Thread[] crew = {
              new Thread(() -> new Printer().print(), "me"),
              new Thread(() -> new Printer().print(), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          assert entries == 2 : "entries: " + entries;
          Lift lift = new Lift();
          lift.call();
          new Kitchen().use();
          assert entries == 4 && lift.floor == 3;
