kind: guided
jvm: any
bias: true
steps:
  - play:
      goal:
        all:
          - {hold: {actor: me}, as: mine}
          - {all: [{hold: {actor: rival}}, {word: {state: thin}}], as: his}
          - {thread: {actor: me, state: spinning}, as: jog}
          - {thread: {actor: me, state: blocked, was: spinning}, as: bench}
      solution: [enter, exit, rival enter, spin, giveup]
      predict: [bias-kept, thin-unlocked, light-unlocked, contention-inflates]
      menu: [enter, exit, spin, giveup, rival enter, rival exit, deflate]
