kind: program
program: SafeParts.java
steps:
  - question: least
    answer: 2
    concept: atomicity
  - break:
      goal: {thrown: "teas: 2"}
      solution: [me, 0x3704, me, me, me, 0x3704, me, 0x3704, 0x3704, 0x3704, 0x3704, me]
  - repair:
      patches:
        - "int sofar = tally.get(drink);\n        tally.put(drink, sofar + 1);": "tally.merge(drink, 1, Integer::sum);"
        - 'new ConcurrentHashMap<>(Map.of("teas", 0))': |-
            Collections.synchronizedMap(
                                new HashMap<>(Map.of("teas", 0)))
        - "tally.put(drink, sofar + 1)": "tally.replace(drink, sofar, sofar + 1)"
      answer: 1
      prints: ["with the Boss's: 7"]
      trials:
        - |
          tally.put("coffees", 5);
          Thread[] crew = {
              new Thread(() -> count("coffees"), "me"),
              new Thread(() -> count("coffees"), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          assert tally.get("coffees") == 7 && tally.get("teas") == 0;
