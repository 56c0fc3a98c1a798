kind: duel
jvm: [stack, lightweight]
steps:
  - play:
      limits: {without: [hash]}
      goal:
        all:
          - word: {state: fat, jvm: stack}
          - word: {state: thin, jvm: lightweight}
          - hold: {actor: me}
      solution: [notify, enter]
