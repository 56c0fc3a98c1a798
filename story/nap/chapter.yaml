kind: puzzle
jvm: any
bias: true
steps:
  - play:
      limits: {actors: [me, rival], verbs: [enter, exit, spin, giveup, throw, deflate], objects: [account]}
      goal:
        all:
          - {thread: {actor: me, state: blocked}, as: bench}
          - {never: {rule: {id: [bias-contended, contention-inflates], actor: me}}, as: blameless}
          - {all: [{word: {state: fat}}, {not: {hold: {}}}], as: empty}
      solution: [enter, rival enter, exit, enter, rival exit, exit]
      predict: [bias-contended, contention-inflates, handed-over, fat-released]
