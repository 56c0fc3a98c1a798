package markword.view.puzzle;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import markword.goal.Fact;
import markword.goal.LockFact;
import markword.goal.Tape;
import markword.lock.LockState;
import markword.lock.Roster;
import markword.lock.ThreadId;
import markword.lock.World;
import markword.lock.WorldChange;
import markword.text.Texts;
import markword.view.picture.Checklist;

/** Facts about the three threads and their locks, in words. */
public record LockFactWording(Texts texts) implements FactWording<WorldChange> {
    @Override
    public String missing(Fact<WorldChange> fact, WorldChange now) {
        if (fact instanceof Tape tape) {
            return new TapeWording(texts).missing(tape, now);
        }
        if (fact instanceof LockFact.On on) {
            return now.on(on.profile())
                    .map(there -> texts.say("goal.wanted-seen", describe(on), seen(on.word(), there.now())))
                    .orElse(texts.say("goal.wanted", describe(on)));
        }
        if (fact instanceof LockFact.Differently both && both.account() != null && both.account() == both.ledger()) {
            return texts.say("goal.same-reason", both.account());
        }
        return fact instanceof LockFact.Fired || fact instanceof LockFact.Differently
                ? texts.say("goal.wanted", describe(fact))
                : texts.say("goal.wanted-seen", describe(fact), seen(fact, now.now()));
    }

    @Override
    public Optional<String> opposite(Fact<WorldChange> fact) {
        if (fact instanceof LockFact.Doing doing
                && doing.actors().isEmpty()
                && doing.on() == null
                && doing.was().isEmpty()) {
            return Optional.of(texts.say("fact.nobody-doing", either(doing.activities())));
        }
        return fact instanceof LockFact.Hold hold && hold.actors().isEmpty() && hold.depth() <= 1 && !hold.just()
                ? Optional.of(texts.say("fact.free", hold.lock()))
                : Optional.empty();
    }

    @Override
    public List<Checklist.Item> items(Fact<WorldChange> fact) {
        return fact instanceof Tape tape ? new TapeWording(texts).items(tape) : List.of();
    }

    @Override
    public String describe(Fact<WorldChange> fact) {
        if (fact instanceof Tape tape) {
            return new TapeWording(texts).whole(tape);
        } else if (fact instanceof LockFact.On on) {
            return texts.say("fact.on", describe(on.word()), on.profile().id());
        } else if (fact instanceof LockFact.Word word) {
            List<String> traits = new ArrayList<>(
                    word.states().isEmpty() ? List.of() : List.of(texts.say("fact.state", either(word.states()))));
            Optional.ofNullable(word.biasedTo()).ifPresent(actor -> traits.add(texts.say("fact.biased-to", actor)));
            Optional.ofNullable(word.hash())
                    .ifPresent(hash -> traits.add(texts.say(hash ? "fact.hash" : "fact.no-hash")));
            Optional.ofNullable(word.age())
                    .ifPresent(age -> traits.add(
                            age == LockFact.Word.NO_AGE ? texts.say("fact.no-age") : texts.say("fact.age", age)));
            return texts.say("fact.word", word.lock(), traits);
        } else if (fact instanceof LockFact.Doing doing) {
            String state = doing.on() == null
                    ? texts.say("fact.doing", who(doing.actors()), either(doing.activities()))
                    : texts.say("fact.doing-on", who(doing.actors()), either(doing.activities()), doing.on());
            return doing.was().isEmpty() ? state : texts.say("fact.straight-from", state, either(doing.was()));
        } else if (fact instanceof LockFact.Hold hold) {
            return hold.depth() > 1
                    ? texts.say("fact.hold-deep", who(hold.actors()), hold.lock(), hold.depth())
                    : texts.say(hold.just() ? "fact.enters" : "fact.hold", who(hold.actors()), hold.lock());
        }
        return fact instanceof LockFact.Fired fired
                ? texts.say("fact.fired", fired.rules().get(0))
                : texts.say("fact.differently");
    }

    /** The same kind of fact, as it really is. */
    private String seen(Fact<WorldChange> fact, World world) {
        if (fact instanceof LockFact.Word word) {
            LockState lockState = world.lockState(word.lock());
            return describe(new LockFact.Word(
                    word.lock(),
                    List.of(lockState.state()),
                    word.hash() == null ? null : world.showsHash(word.lock()),
                    word.age() == null ? null : requireNonNullElse(world.shownAge(word.lock()), LockFact.Word.NO_AGE),
                    word.biasedTo() == null ? null : lockState.biasedTo()));
        } else if (fact instanceof LockFact.Hold hold) {
            ThreadId owner = world.lockState(hold.lock()).owner();
            return owner == null
                    ? texts.say("fact.free", hold.lock())
                    : describe(new LockFact.Hold(
                            List.of(owner),
                            hold.lock(),
                            world.threadState(owner).depth(hold.lock()),
                            false));
        }
        List<ThreadId> actors = ((LockFact.Doing) fact).actors();
        return texts.name((actors.isEmpty() ? Roster.STORY.threads() : actors)
                .stream()
                        .map(actor -> describe(new LockFact.Doing(
                                List.of(actor),
                                List.of(world.threadState(actor).activity()),
                                world.threadState(actor).on(),
                                List.of())))
                        .toList());
    }

    private String who(List<ThreadId> actors) {
        return actors.isEmpty() ? texts.say("fact.anyone") : either(actors);
    }

    private String either(List<?> choices) {
        return choices.stream().map(texts::name).collect(joining(texts.say("list.or")));
    }
}
