kind: guided
jvm: any
bias: true
steps:
  - play:
      goal:
        then:
          - {hold: {actor: me}, as: in}
          - {not: {hold: {actor: me}}, as: out}
          - {hold: {actor: me}, as: again}
      solution: [enter, exit, enter]
      predict: [bias-kept, thin-unlocked, light-unlocked]
      menu: [enter, exit]
