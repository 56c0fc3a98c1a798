kind: exam
jvm: any
steps:
  - exam: 6
  - say: practical
  - play:
      limits: {actors: [me, rival], verbs: [enter, exit, wait, notify], objects: [account, ledger]}
      goal:
        all:
          - {thread: {actor: me, state: blocked}, as: mine}
          - {thread: {actor: rival, state: blocked}, as: his}
          - {never: {thread: {actor: me, state: blocked, was: running}}, as: polite}
      solution: [enter ledger, enter, wait, rival enter, rival notify, rival enter ledger]
      menu: [enter, enter ledger, wait, wait ledger, notify, exit, rival enter, rival enter ledger, rival notify, rival notify ledger, rival exit]
