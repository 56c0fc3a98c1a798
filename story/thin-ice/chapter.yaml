kind: program
program: ThinIce.java
steps:
  - break:
      goal:
        all:
          - word: {object: kettle, state: fat}
          - word: {object: fridge, state: fat}
          - never: [{thread: {actor: "0x3704", state: blocked}}]
      solution: [0x3704, 0x3704, 0x3704, 0x3704, me, 0x3704, 0x3704, 0x3704, me, me, me, me]
  - question: shared
    answer: 3
    concept: thin
