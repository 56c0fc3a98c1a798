kind: exam
jvm: any
steps:
  - exam: 8
