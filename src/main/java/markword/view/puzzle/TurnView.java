package markword.view.puzzle;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import markword.game.Game;
import markword.game.Grade;
import markword.game.ObservedStep;
import markword.game.PlannedMove;
import markword.game.TimesTold;
import markword.game.Turn;
import markword.game.Verdict;
import markword.header.MarkWord;
import markword.jvm.JvmLabel;
import markword.lock.Activity;
import markword.lock.Concept;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Reading;
import markword.lock.Roster;
import markword.lock.Rule;
import markword.lock.RuleEvent;
import markword.lock.ThreadId;
import markword.lock.Verb;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.text.Named;
import markword.text.TextFamily;
import markword.text.Texts;
import markword.view.HeaderView;
import markword.view.MeasurementWording;
import markword.view.picture.LockPicture;

/** Draws a turn: the Java, the story, the real header, who is where, and why. */
public final class TurnView {
    /** When one of these happens, it is the news, and the exit that caused it is not. */
    private static final Set<Rule> HEADLINES = Set.of(Rule.HANDED_OVER, Rule.SPIN_WON, Rule.EXCEPTION_UNLOCKS);

    private static final TextFamily<Concept> FURTHER_READING = new TextFamily<>(
            "concept.%s.more", () -> Stream.of(Rule.values()).map(Rule::concept).toList(), Named::id);

    private static final int DEEPEST_INDENT = 6;

    private final Screen screen;
    private final Texts texts;
    private final HeaderView header;
    private final Function<Rule, Optional<String>> narration;
    private final Set<Rule> told = EnumSet.noneOf(Rule.class);
    private final JvmLabel jvm;
    private final ToIntFunction<Rule> retell;

    /** One that tells everything as if for the first time. */
    public TurnView(Screen screen, JvmLabel jvm, Function<Rule, Optional<String>> narration) {
        this(screen, jvm, narration, rule -> 0);
    }

    /**
     * @param narration a chapter's own lines for a rule, which are used once each
     * @param retell notes that a rule is told, and says how often it has been before
     */
    public TurnView(
            Screen screen, JvmLabel jvm, Function<Rule, Optional<String>> narration, ToIntFunction<Rule> retell) {
        this.retell = retell;
        this.screen = screen;
        this.jvm = jvm;
        this.narration = narration;
        texts = screen.texts();
        header = new HeaderView(screen);
    }

    /** The JDK and the profile, and whether it is a recording. */
    public String jvm() {
        return new MeasurementWording(texts).jvm(jvm);
    }

    public String name(ObjectId lock) {
        return jvm.recorded() ? texts.say("status.recorded", lock.id()) : lock.id();
    }

    public void opening(String title, Game game) {
        new Heading(screen).draw(title, jvm);
        still(game, Roster.ACCOUNT);
    }

    public void whole(Turn turn) {
        screen.gap();
        code(turn.plan());
        result(turn, "", Style.PLAIN);
    }

    public void still(Game game, ObjectId lock) {
        lock(lock, game.reading(), List.of());
    }

    private void lock(ObjectId lock, Reading reading, List<ObservedStep> steps) {
        List<String> elsewhere = new ArrayList<>();
        reading.threads().forEach((thread, seen) -> {
            ObjectId on = seen.on();
            if (on != null && !on.equals(lock)) {
                elsewhere.add(texts.say("who.doing-on", thread, seen.activity(), on));
            } else if (seen.activity() == Activity.SPINNING || seen.activity() == Activity.SLEEPING) {
                elsewhere.add(texts.say("who.doing", thread, seen.activity()));
            }
        });
        reading.objects().forEach((other, seen) -> {
            if (!other.equals(lock) && seen.owner() != null) {
                elsewhere.add(texts.say("who.holds", seen.owner(), other));
            }
        });
        new LockView(screen).draw(LockPicture.of(lock, reading, steps), name(lock), elsewhere);
    }

    /** The Java that a move stands for. */
    public void code(PlannedMove plan) {
        for (PlannedMove.Statement statement : plan.statements()) {
            Move part = statement.move();
            if (part.verb().byJvm()) {
                screen.print(mover(texts.say("name.jvm"))
                        .add("// " + texts.say(part.verb() == Verb.GC ? "turn.gc" : "turn.deflate"), Style.CODE));
                continue;
            }
            String indent = "  ".repeat(Math.min(DEEPEST_INDENT, statement.depth()));
            screen.print(mover(texts.name(part.actor()))
                    .add(indent + part.java(statement.subject()), Style.CODE)
                    .add(part.verb() == Verb.THROW ? " // " + texts.say("turn.caught") : "", Style.FAINT));
        }
    }

    private static Line mover(String name) {
        return new Line().add("  " + name, Style.STRONG).padTo(10);
    }

    public void result(Verdict verdict) {
        String comment = verdict.grade().map(new QuestionView(screen)::comment).orElse("");
        result(verdict.turn(), comment, verdict.grade().filter(Grade::right).isPresent() ? Style.GOOD : Style.CHANGED);
        verdict.naps().forEach(new NapsView(screen)::announce);
    }

    /** @param verdict what is said of the player's prediction, if they made one */
    public void result(Turn turn, String verdict, Style style) {
        if (turn.recovered()) {
            screen.say(Style.BAD, "turn.recovered");
        }
        ObservedStep step = turn.last();
        returns(step);
        screen.gap();
        Stream<String> first = turn.steps().stream()
                .limit(turn.steps().size() - 1L)
                .map(part -> texts.say("turn.first-in", part.move().actor()));
        List<RuleEvent> news = step.cause().isEmpty() ? List.of() : news(step);
        Stream<String> leaving = step.move().verb() == Verb.EXIT
                        && step.cause().filter(news::contains).isEmpty()
                ? Stream.of(texts.say("turn.leaves", step.move().actor()))
                : Stream.empty();
        Map<Rule, Integer> heard = new EnumMap<>(Rule.class);
        news.forEach(event -> heard.put(event.rule(), retell.applyAsInt(event.rule())));
        Stream<String> stories =
                news.stream().flatMap(event -> story(event, heard.getOrDefault(event.rule(), 0)).stream());
        String story = news.isEmpty()
                ? texts.say("turn.unexplained")
                : texts.sentences(Stream.concat(first, Stream.concat(leaving, stories)));
        if (!story.isEmpty()) {
            screen.prose(story);
        }
        if (!screen.hasBoard()) {
            screen.gap();
            headers(turn);
        }
        screen.gap();
        if (!verdict.isEmpty()) {
            screen.prose(verdict, style);
        }
        if (!news.isEmpty()) {
            screen.optional(() -> screen.prose(
                    texts.sentences(news.stream()
                            .map(event -> heard.getOrDefault(event.rule(), 0) < TimesTold.IN_FULL
                                    ? texts.say(event.rule().why())
                                    : texts.say("turn.in-brief", event.rule()))
                            .distinct()),
                    Style.FAINT));
        }
    }

    private void returns(ObservedStep step) {
        for (ThreadId actor : Roster.STORY.threads()) {
            Reading.OfThread doing = step.now().thread(actor);
            Optional.ofNullable(doing.returned())
                    .map(hash -> texts.say("turn.returned", MarkWord.hashHex(hash)))
                    .or(() ->
                            Optional.ofNullable(doing.thrown()).map(thrown -> texts.say("turn.thrown", actor, thrown)))
                    .ifPresent(note -> screen.print(new Line().padTo(10).add("// " + note, Style.FAINT)));
        }
    }

    private void headers(Turn turn) {
        ObservedStep step = turn.last();
        if (turn.steps().size() > 1) {
            ObservedStep first = turn.steps().get(0);
            header.title(
                    name(first.lock()),
                    first.was().word(first.lock()),
                    first.now().word(first.lock()));
        }
        lock(step.lock(), step.now(), List.of(step));
        for (ObjectId other : Roster.STORY.objects()) {
            if (!other.equals(step.lock())
                    && step.was().word(other).state() != step.now().word(other).state()) {
                header.title(name(other), step.was().word(other), step.now().word(other));
            }
        }
    }

    private static List<RuleEvent> news(ObservedStep step) {
        List<RuleEvent> events = step.change().events();
        List<RuleEvent> headlines = events.stream()
                .filter(event -> HEADLINES.contains(event.rule()))
                .toList();
        Set<Rule> seen = EnumSet.noneOf(Rule.class);
        boolean leaves = step.move().verb() == Verb.EXIT || step.move().verb() == Verb.THROW;
        return (headlines.isEmpty()
                        ? events.stream()
                        : Stream.concat(events.stream().limit(leaves ? 0 : 1), headlines.stream()))
                .filter(event -> seen.add(event.rule()))
                .toList();
    }

    /** Nothing, once every version has been heard twice. */
    private Optional<String> story(RuleEvent event, int heard) {
        List<Message> versions = event.rule().stories(event.actor(), event.lock());
        return narration
                .apply(event.rule())
                .filter(own -> (event.lock().equals(Roster.ACCOUNT) || !own.contains(Roster.ACCOUNT.id()))
                        && told.add(event.rule()))
                .map(own -> texts.fill(own, event.actor(), event.lock()))
                .or(() -> Optional.of(texts.say(versions.get(heard % versions.size())))
                        .filter(unused -> heard < TimesTold.IN_FULL * versions.size()));
    }

    /** Every rule that fired, by its public id. */
    public void why(Turn turn) {
        if (turn.events().isEmpty()) {
            screen.say("turn.unexplained");
        }
        for (RuleEvent event : turn.events()) {
            String change = texts.name(event.from()) + (event.changed() ? screen.arrow() + texts.name(event.to()) : "");
            screen.ends(
                    new Line().add(event.rule().id(), Style.CODE),
                    " ",
                    new Line().add(event.lock().id() + ": " + change));
            screen.hanging(new Line().padTo(2), texts.say(event.rule().why()), Style.PLAIN);
        }
        turn.last()
                .cause()
                .ifPresent(cause ->
                        screen.say(Style.FAINT, FURTHER_READING.of(cause.rule().concept())));
    }
}
