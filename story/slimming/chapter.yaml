kind: puzzle
jvm: any
bias: true
steps:
  - play:
      setup: [rival enter, rival wait, enter]
      goal:
        word: {state: thin}
      solution: [notify, exit, rival exit, deflate, enter]
      menu: [enter, exit, notify, hash, rival enter, rival exit, deflate]
      predict: [nothing-idle, deflated]
