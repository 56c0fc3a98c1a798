kind: tune-up
program: SignIn.java
steps:
  - break:
      goal:
        all:
          - thread: {actor: me, state: blocked, on: desk}
          - word: {object: desk, state: fat}
          - value: {name: swipes, is: 2}
      solution: [0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, 0x3704, me]
      may-be-won-by: [luck]
  - repair:
      patches:
        - "synchronized (desk) {\n            synchronized (badge) { stamp(badge, badge.hashCode()); }\n": "synchronized (badge) { stamp(badge, badge.hashCode()); }\n        synchronized (desk) {\n"
        - "synchronized (desk) {\n            synchronized (badge) { stamp(badge, badge.hashCode()); }\n            swipes++;\n        }": "synchronized (badge) {\n            stamp(badge, badge.hashCode());\n            swipes++;\n        }"
        - "static final Object desk = new Object();\n    static int swipes;": "static final java.util.concurrent.atomic.AtomicInteger swipes =\n            new java.util.concurrent.atomic.AtomicInteger();"
          "synchronized (desk) {\n            synchronized (badge) { stamp(badge, badge.hashCode()); }\n            swipes++;\n        }": "int number = badge.hashCode();\n        synchronized (badge) { stamp(badge, number); }\n        swipes.incrementAndGet();"
          "return swipes;": "return swipes.get();"
      answer: 3
      trials:
        - |
          Badge shared = new Badge();
          Thread[] crew = {
              new Thread(() -> swipe(shared), "me"),
              new Thread(() -> swipe(shared), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          assert total() == 2 : "swipes: " + total();
          assert shared.number == shared.hashCode() : "the wrong number";
