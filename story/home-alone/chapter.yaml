kind: tape
jvm: biased
bias: true
steps:
  - play:
      limits: {actors: [me], verbs: [enter, exit, hash, notify, deflate]}
      solution: [enter, notify, exit, notify, deflate, enter, hash, exit, deflate]
