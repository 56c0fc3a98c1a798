kind: puzzle
jvm: any
steps:
  - play:
      limits: {actors: [me, rival], verbs: [enter, exit, wait, notify, deflate], objects: [account, ledger]}
      setup: [compete ledger, rival exit, exit, rival enter, rival wait, enter]
      goal:
        all:
          - word: {object: account, state: thin}
          - not: {hold: {object: ledger}}
          - never: {word: {object: ledger, state: [unlocked, thin]}}
            as: spared
      solution: [notify, exit, rival exit, enter ledger, deflate, exit, enter]
      menu: [enter, enter ledger, exit, notify, rival enter, rival enter ledger, rival exit, deflate]
      predict: [nothing-idle, deflated]
