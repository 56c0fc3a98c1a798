id: all-i-want-is-a-nap
title: {en: All I Want Is a Nap, zh-Hans: 我只想打个盹, zh-Hant: 我只想打個盹}
languages: [en, zh-Hans, zh-Hant]
# Each line is a chapter of the main road, and then the side rooms that open off it.
chapters: [
  # I. All I want is a nap
  door,
  nap, rival, spin,
  name-tag, floor-plan,
  waiting-room, woken, sleep-or-wait,
  slimming,
  the-printout, birthdays, night-shift,
  # II. The rota
  overdraft,
  thin-ice,
  revolving-door, fire-exit,
  own-door, two-doors, wrong-lock, same-words,
  solo, home-alone,
  transfer, lunch,
  # III. The waiting room
  missed-call, two-keys, guard,
  wrong-number,
  sign-in, the-tally, starting-gun,
  # IV. Payroll
  the-queue, left-locked, after-you, readers, promotion, two-bells, head-count, deadlock, price,
  last-one-out, lost-update, stale-flag, only-one, cas, safe-parts, shift-change, out-of-favour, inheritance, bulk,
  # V. The new Boss
  new-boss, rematch, lock-stack, small-office, two-plates, both-ways, long-tape, round-trip,
  the-pager, interns,
  exit-interview]
side-rooms: [
  rival, spin, floor-plan, woken, sleep-or-wait, birthdays, night-shift,
  fire-exit, two-doors, wrong-lock, same-words, home-alone, lunch,
  two-keys, guard, the-tally, starting-gun,
  left-locked, after-you, readers, promotion, two-bells, head-count, deadlock, price,
  lost-update, stale-flag, only-one, cas, safe-parts, shift-change, out-of-favour, inheritance, bulk,
  rematch, lock-stack, small-office, two-plates, both-ways, long-tape, round-trip, interns]
