kind: puzzle
jvm: any
steps:
  - play:
      limits: {actors: [me, rival], verbs: [enter, exit, spin, giveup], objects: [account, ledger]}
      setup: [enter, rival enter ledger]
      goal:
        all:
          - hold: {actor: me, object: ledger}
          - hold: {actor: rival, object: account}
          - never: [{word: {object: account, state: fat}}, {word: {object: ledger, state: fat}}]
          - never: {all: [{not: {hold: {object: account}}}, {not: {hold: {object: ledger}}}]}
            as: staffed
      solution: [exit, spin ledger, rival exit, rival enter]
      menu: [enter, enter ledger, spin ledger, exit, rival enter, rival enter ledger, rival spin, rival exit]
