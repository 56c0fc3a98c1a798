kind: guided
jvm: any
bias: true
steps:
  - play:
      # My own visit uses up any bias, so that his lock is thin on every profile.
      setup: [enter, exit, rival enter]
      goal:
        all:
          - then:
              - {thread: {actor: me, state: spinning, on: account}, as: spinning}
              - {rule: {id: spin-won, actor: me}, as: in}
          - never: {thread: {state: blocked}}
      solution: [spin, rival exit]
      predict: [spinning]
      menu: [spin, giveup, rival exit]
  - question: cost
    answer: 2
    concept: cost
