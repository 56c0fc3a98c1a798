# Thirty minutes on what interviews ask: synchronized, thread states, volatile, CAS, AQS and virtual threads.
id: interview
title: {en: What interviews ask, zh-Hans: 面试会问什么, zh-Hant: 面試會問什麼}
chapters: [door, nap, waiting-room, stale-flag, cas, the-queue, interns, mock-interview]
