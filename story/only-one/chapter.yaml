kind: program
program: OnlyOne.java
steps:
  - break:
      goal: {thrown: "edition 1 of 3, by me"}
      solution: [me, me, 0x3704, 0x3704, third, 0x3704, 0x3704, third, third, me, me, third]
  - repair:
      patches:
        - "static Rota rota": "static volatile Rota rota"
        - "if (rota == null) rota = new Rota();": |-
            if (rota == null) {
                        synchronized (Rota.class) {
                            if (rota == null) rota = new Rota();
                        }
                    }
        - "static Rota rota": "static volatile Rota rota"
          "if (rota == null) rota = new Rota();": |-
            if (rota == null) {
                        synchronized (Rota.class) {
                            if (rota == null) rota = new Rota();
                        }
                    }
      answer: 3
      trials:
        - |
          Rota[] got = new Rota[2];
          Thread[] crew = {
              new Thread(() -> got[0] = get(), "me"),
              new Thread(() -> got[1] = get(), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          assert got[0] != null && got[0] == got[1] && got[0].edition == 1;
  - question: volatile
    answer: 2
    concept: memory-model
