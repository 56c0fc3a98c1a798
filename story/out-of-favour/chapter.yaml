kind: puzzle
jvm: biased
bias: true
steps:
  - play:
      goal:
        all:
          - then: [{word: {object: account, biased-to: me}}, {word: {object: account, state: thin}}]
            as: account
          - then: [{word: {object: ledger, biased-to: me}}, {word: {object: ledger, state: thin}}]
            as: ledger
          - different-rules: {from: biased}
          - never: {any: [{word: {object: account, state: fat}}, {word: {object: ledger, state: fat}}]}
      solution: [enter ledger, exit, rival enter ledger, enter, notify]
      menu: [enter, enter ledger, exit, hash, hash ledger, notify, notify ledger, rival enter, rival enter ledger, rival exit]
      predict: [notify-revokes, hash-ends-bias, hash-inflates, bias-revoked]
