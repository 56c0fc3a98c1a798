kind: puzzle
jvm: any
steps:
  - play:
      limits: {without: [notify, notifyall, compete]}
      goal:
        all:
          - thread: {actor: me, state: blocked}
          - never: {thread: {actor: me, state: blocked, was: [running, spinning]}}
      solution: [enter, wait, rival enter, rival interrupt me]
      predict: [interrupt-ends-wait]
