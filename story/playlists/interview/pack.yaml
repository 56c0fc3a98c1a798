# Thirty minutes on what interviews ask: synchronized, thread states, volatile, CAS, AQS and virtual threads.
id: interview
chapters: [door, nap, waiting-room, stale-flag, cas, the-queue, interns, mock-interview]
