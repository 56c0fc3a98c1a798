kind: puzzle
jvm: any
steps:
  - play:
      limits: {without: [exit, throw, compete]}
      goal:
        then:
          - {hold: {actor: me, depth: 3}, as: deep}
          - {hold: {actor: rival}, as: in}
      solution: [enter, enter, enter, wait, rival enter]
      predict: [reentered, still-held, wait-releases]
