kind: guided
jvm: any
bias: true
steps:
  - play:
      goal:
        all:
          - {hold: {actor: me}, as: mine}
          - {hold: {actor: rival}, as: his}
          - never: {word: {state: fat}}
      solution: [enter, exit, rival enter]
      predict: [bias-revoked, thin-locked, light-locked]
      menu: [enter, exit, rival enter, rival exit]
