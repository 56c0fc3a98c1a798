kind: guided
jvm: any
bias: true
steps:
  - play:
      goal:
        then:
          - {thread: {actor: me, state: waiting, on: account}, as: waiting}
          - all:
              - rule: {id: notified}
              - thread: {actor: me, state: blocked, was: waiting}
            as: notified
          - all:
              - thread: {actor: me, state: running}
              - not: {hold: {actor: me}}
            as: left
      solution: [enter, wait, rival enter, rival notify, rival exit, exit]
      predict: [wait-inflates, notified]
      menu: [enter, wait, exit, rival enter, rival notify, rival exit]
