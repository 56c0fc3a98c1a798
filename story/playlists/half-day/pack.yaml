# Three and a half hours, on the kit's JDK 17, which has biased locking. Its side rooms are for whoever finishes early.
id: half-day
title: {en: The JVM's locks in half a day, zh-Hans: 半天学透 JVM 的锁, zh-Hant: 半天學透 JVM 的鎖}
jvm: biased
chapters:
  # The ladder
  - door
  - nap
  - rival
  - spin
  - name-tag
  - waiting-room
  - slimming
  - the-printout
  - out-of-favour
  # wait and notify
  - overdraft
  - missed-call
  - guard
  - sign-in
  # volatile and CAS
  - lost-update
  - stale-flag
  - only-one
  - cas
  # AQS
  - the-queue
  - left-locked
  # Reading a thread dump
  - transfer
  - the-pager
side-rooms: [rival, spin, out-of-favour, guard]
