kind: puzzle
jvm: any
bias: true
steps:
  - play:
      limits: {actors: [me, rival], verbs: [enter, exit, wait, notify, notifyall], objects: [account]}
      goal:
        all:
          - {thread: {actor: me, state: waiting}, as: mine}
          - {thread: {actor: rival, state: waiting}, as: his}
          - word: {state: fat}
          - not: {hold: {}}
          - not: {thread: {state: waiting}}
      solution: [enter, wait, rival enter, rival notify, rival wait, notify, exit, rival exit]
      predict: [wait-inflates, notified]
      menu: [enter, wait, notify, exit, rival enter, rival wait, rival notify, rival exit]
