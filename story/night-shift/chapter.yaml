kind: tape
jvm: stack
steps:
  - play:
      solution: [enter, gc, exit, enter, hash, gc, exit, deflate]
