kind: puzzle
jvm: any
steps:
  - play:
      # My own visit uses up any bias, so that his lock is thin on every profile.
      setup: [enter, exit, rival enter]
      goal:
        all:
          - {hold: {actor: me}, as: mine}
          - {hold: {actor: third}, as: his}
          - never: {word: {state: [unlocked, fat]}}
      solution: [spin, rival exit, third spin, exit]
      menu: [enter, spin, giveup, exit, rival exit, third enter, third spin, third giveup, third exit]
      predict: [spinning]
  - question: cost
    answer: 2
    concept: cost
