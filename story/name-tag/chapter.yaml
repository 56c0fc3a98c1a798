kind: puzzle
jvm: [biased, stack]
bias: true
steps:
  - play:
      limits: {actors: [me], verbs: [enter, exit, hash, gc, deflate], objects: [account, ledger]}
      goal:
        all:
          - word: {object: account, state: thin}
          - word: {object: ledger, state: fat}
          - {word: {object: account, hash: true}, as: shown}
      solution: [hash, enter, enter ledger, hash ledger]
      menu: [enter, enter ledger, exit, hash, hash ledger]
      predict: [hash-ends-bias, hash-inflates]
