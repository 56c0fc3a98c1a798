kind: guided
jvm: any
bias: true
steps:
  - play:
      goal:
        then:
          - {thread: {actor: me, state: blocked, was: spinning}, as: first}
          - {thread: {actor: me, state: blocked, was: running}, as: second}
      solution: [rival enter, spin, giveup, rival exit, exit, compete]
      predict: [bias-contended, contention-inflates, fat-released]
      menu: [spin, giveup, exit, compete, rival enter, rival exit]
