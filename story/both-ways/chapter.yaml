kind: duel
jvm: [stack, lightweight]
steps:
  - play:
      limits: {actors: [me], verbs: [enter, exit, hash, deflate], objects: [account, ledger]}
      goal:
        all:
          - {all: [{word: {state: fat, jvm: stack}}, {word: {state: unlocked, jvm: lightweight}}], as: old}
          - {all: [{word: {state: unlocked, jvm: stack}}, {word: {state: fat, jvm: lightweight}}], as: new}
      solution: [enter, hash, exit, deflate, enter, enter ledger, enter, exit, exit, exit]
