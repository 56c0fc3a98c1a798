kind: program
program: TheQueue.java
steps:
  - break:
      goal:
        queue: {object: lock, state: 2, threads: [third, me]}
      solution: [0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, third, me]
  - question: header
    answer: 3
    concept: aqs
  - break:
      name: barge
      goal:
        then:
          - {all: [{hold: {actor: "0x3704", object: lock}}, {queue: {object: lock, threads: [me]}}], as: first}
          - {all: [{hold: {actor: third, object: lock}}, {queue: {object: lock, threads: [me]}}], as: once}
          - {all: [{hold: {actor: "0x3704", object: lock}}, {queue: {object: lock, threads: [me]}}], as: twice}
      solution: [0x3704, me, 0x3704, 0x3704, third, third, third, 0x3704]
  - lab: fairness
