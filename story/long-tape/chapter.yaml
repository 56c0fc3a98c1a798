kind: tape
jvm: lightweight
steps:
  - play:
      limits: {actors: [me], objects: [account, ledger]}
      solution: [enter, gc, enter ledger, enter, hash, exit, exit, exit, deflate, enter]
