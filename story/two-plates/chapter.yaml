kind: duel
jvm: [compact, lightweight]
steps:
  - play:
      limits: {actors: [me], verbs: [enter, exit, hash, deflate], objects: [account, ledger]}
      goal:
        all:
          - word: {state: unlocked, hash: true, jvm: compact}
          - word: {state: unlocked, hash: false, jvm: lightweight}
      solution: [enter, enter ledger, enter, exit, exit, exit, deflate]
