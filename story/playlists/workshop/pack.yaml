# The 90-minute workshop. Its side rooms are for whoever finishes early.
id: workshop
title: {en: The JVM's locks in 90 minutes, zh-Hans: 90 分钟看懂 JVM 的锁, zh-Hant: 90 分鐘看懂 JVM 的鎖}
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
