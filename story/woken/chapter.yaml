kind: puzzle
jvm: any
steps:
  - play:
      limits: {without: [notify, notifyall]}
      goal:
        all:
          - thread: {actor: me, state: blocked}
          - never: {thread: {actor: me, state: blocked, was: [running, spinning]}}
      solution: [rival compete, wait, rival interrupt me]
      predict: [interrupt-ends-wait]
