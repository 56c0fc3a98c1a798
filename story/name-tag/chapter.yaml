kind: guided
jvm: any
bias: true
steps:
  - play:
      goal:
        then:
          - {word: {hash: true}, as: shown}
          - {hold: {actor: me, just: true}, as: in}
      solution: [hash, enter]
      predict: [hash-ends-bias, hash-inflates, hash-in-thin, thin-locked, light-locked]
      menu: [hash, enter, exit, deflate]
