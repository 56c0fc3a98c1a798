kind: lab
steps:
  - lab: stale-flag
  - say: worse
  - lab: reorder
