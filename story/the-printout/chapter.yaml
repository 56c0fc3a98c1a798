kind: tape
jvm: [biased, stack]
bias: true
steps:
  - play:
      limits: {verbs: [enter, exit, hash, deflate]}
      solution: [enter, rival enter, exit, rival exit, deflate, enter, hash, exit, deflate]
