kind: program
program: ThinIce.java
steps:
  - break:
      goal:
        all:
          - thread: {actor: "0x3704", state: blocked, on: fridge}
          - word: {object: fridge, state: fat}
          - value: {name: water, is: 2}
          - never: [{word: {object: kettle, state: fat}}]
      solution: [me, me, me, 0x3704, 0x3704, 0x3704, me, 0x3704, 0x3704, 0x3704, 0x3704]
      may-be-won-by: [luck]
  - question: shared
    answer: 3
    concept: thin
  - break:
      name: crack
      goal:
        all:
          - word: {object: kettle, state: fat}
          - word: {object: fridge, state: fat}
          - never: [{thread: {actor: "0x3704", state: blocked}}]
      solution: [0x3704, 0x3704, 0x3704, 0x3704, me, 0x3704, 0x3704, 0x3704, me, me, me, me]
