kind: program
program: Overdraft.java
steps:
  - break:
      goal:
        all:
          - value: {name: account.balance, is: -30}
          - never: {word: {object: account, state: fat}}
      solution: [me, me, me, 0x3704, 0x3704, 0x3704, me, me, me, me, 0x3704, 0x3704, 0x3704]
  - question: gap
    answer: 2
    concept: atomicity
  - repair:
      patches:
        - "private int balance": "private volatile int balance"
        - "if (account.balance() >= sum) account.withdraw(sum);": |-
            int seen;
                    synchronized (account) { seen = account.balance(); }
                    synchronized (account) {
                        if (seen >= sum) account.withdraw(sum);
                    }
        - "if (account.balance() >= sum) account.withdraw(sum);": |-
            synchronized (account) {
                        if (account.balance() >= sum) account.withdraw(sum);
                    }
      answer: 3
      prints: ["left: 5", "left: 15"]
      trials:
        - |
          Account account = new Account(), other = new Account();
          Thread[] crew = {
              new Thread(() -> pay(account, 55), "me"),
              new Thread(() -> pay(account, 81), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          int left = account.balance();
          assert left == 45 || left == 19 : "left: " + left;
          pay(other, 100);
          pay(other, 1);
          assert other.balance() == 0 : "other: " + other.balance();
