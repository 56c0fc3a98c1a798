# The 90-minute workshop. Its side rooms are for whoever finishes early.
id: workshop
jvm: [stack, lightweight, compact]
chapters:
  - door
  - nap
  - rival
  - spin
  - name-tag
  - waiting-room
  - sleep-or-wait
  - slimming
  - the-printout
  - solo
  - overdraft
  - lost-update
  - transfer
  - deadlock
side-rooms: [rival, spin, sleep-or-wait, solo, deadlock]
