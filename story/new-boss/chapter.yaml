kind: duel
jvm: [lightweight, stack]
steps:
  - play:
      limits: {actors: [me], verbs: [enter, exit, hash, wait, notify, gc, deflate], objects: [account, ledger]}
      goal:
        all:
          - any:
              - all: [{word: {object: account, state: fat, jvm: stack}}, {word: {object: account, state: thin, jvm: lightweight}}]
              - all: [{word: {object: ledger, state: fat, jvm: stack}}, {word: {object: ledger, state: thin, jvm: lightweight}}]
            as: old
          - any:
              - all: [{word: {object: account, state: thin, jvm: stack}}, {word: {object: account, state: fat, jvm: lightweight}}]
              - all: [{word: {object: ledger, state: thin, jvm: stack}}, {word: {object: ledger, state: fat, jvm: lightweight}}]
            as: new
      solution: [enter ledger, enter, hash, enter ledger]
      predict: [hash-in-thin]
