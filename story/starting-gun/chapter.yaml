kind: tune-up
program: StartingGun.java
steps:
  - break:
      goal:
        all:
          - {all: [{word: {object: line, state: fat}}, {thread: {actor: me, state: waiting}}, {thread: {actor: "0x3704", state: ready}}], as: fat}
          - all: [{thread: {actor: "0x3704", state: ended}}, {thread: {actor: me, state: ready}}]
            as: beaten
      solution: [me, me, me, third, third, third, third, 0x3704, 0x3704, 0x3704, 0x3704]
      may-be-won-by: [turns, luck]
  - repair:
      patches:
        - "line.wait()": "line.wait(1)"
        - "static final Object line = new Object();": "static final java.util.concurrent.CountDownLatch gun =\n            new java.util.concurrent.CountDownLatch(1);"
          "synchronized (line) {\n            try {\n                while (laps == 0) line.wait();\n            } catch (InterruptedException e) {\n                throw new IllegalStateException(e);\n            }\n            return laps;\n        }": "try {\n            gun.await();\n        } catch (InterruptedException e) {\n            throw new IllegalStateException(e);\n        }\n        return laps;"
          "synchronized (line) {\n            laps = howMany;\n            line.notifyAll();\n        }": "laps = howMany;\n        gun.countDown();"
      answer: 2
      trials:
        - |
          Thread[] crew = {
              new Thread(() -> run(7), "me"),
              new Thread(() -> fire(7), "0x3704")};
          for (Thread thread : crew) thread.start();
          for (Thread thread : crew) thread.join();
          run(7);
