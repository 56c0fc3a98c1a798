kind: guided
jvm: any
steps:
  - play:
      # Any of the six ways of casting three threads in three parts.
      goal:
        any:
          - all: [{hold: {actor: rival}}, {hold: {actor: third, object: Account.class}}, {thread: {actor: me, state: blocked, on: Account.class}}]
          - all: [{hold: {actor: third}}, {hold: {actor: rival, object: Account.class}}, {thread: {actor: me, state: blocked, on: Account.class}}]
          - all: [{hold: {actor: me}}, {hold: {actor: rival, object: Account.class}}, {thread: {actor: third, state: blocked, on: Account.class}}]
          - all: [{hold: {actor: me}}, {hold: {actor: third, object: Account.class}}, {thread: {actor: rival, state: blocked, on: Account.class}}]
          - all: [{hold: {actor: rival}}, {hold: {actor: me, object: Account.class}}, {thread: {actor: third, state: blocked, on: Account.class}}]
          - all: [{hold: {actor: third}}, {hold: {actor: me, object: Account.class}}, {thread: {actor: rival, state: blocked, on: Account.class}}]
      solution: [third enter, compete Account.class]
      menu: [enter, enter Account.class, rival enter, rival enter Account.class, third enter, third enter Account.class, compete Account.class]
      predict: [contention-inflates, bias-contended]
  - question: statics
    answer: 1
    concept: monitor
