package markword.workshop;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import markword.game.tools.Comparison;
import markword.header.State;
import markword.jvm.Flags;
import markword.jvm.Jvm;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Roster;
import markword.lock.Rule;
import markword.lock.RuleEvent;
import markword.lock.StateMachine;
import markword.lock.ThreadId;
import markword.lock.Verb;
import markword.lock.World;
import markword.script.Script;
import markword.story.Folder;
import markword.text.TextFamily;
import markword.text.Texts;
import markword.text.UserError;

/** Writes a script as a plain Java program: a method for each thread, and a main that gives them their turns. */
public final class JavaExport {
    public static final int LONGEST = 200;

    private static final TextFamily<String> COMMENTS =
            new TextFamily<>("export.%s", () -> List.of("jol", "plumbing", "warm-up", "give", "gc"), id -> id);

    private final Map<ThreadId, ThreadBody> bodies = new HashMap<>();
    private final List<String> director = new ArrayList<>();
    private final List<ObjectId> shown;
    private World world;
    private int turn;

    private JavaExport(Script script, Jvm jvm) {
        world = World.start(jvm.traits());
        shown = Comparison.locks(script.moves());
        Roster.STORY.threads().forEach(actor -> bodies.put(actor, new ThreadBody()));
    }

    public static String of(Script script, Jvm jvm, Texts texts) {
        JavaExport export = new JavaExport(script, jvm);
        script.limitedTo(LONGEST).play(export::add);
        return export.program(jvm, texts);
    }

    private void add(Move move) {
        StateMachine.objection(world, move).ifPresent(error -> {
            throw error;
        });
        if (move.verb() == Verb.DEFLATE || Forecast.races(world, move)) {
            throw new UserError(move.verb() == Verb.DEFLATE ? "export.deflate" : "export.race");
        }
        StateMachine.parts(world, move).forEach(this::perform);
        director.add("show(\"" + move + "\");");
    }

    private void perform(Move move) {
        Forecast forecast = Forecast.of(world, move);
        if (move.verb() == Verb.GC) {
            director.add("youngCollection();");
        } else {
            boolean walksIn = move.verb() == Verb.SPIN && forecast.cause().rule() != Rule.SPINNING;
            body(move.actor())
                    .write(
                            ++turn,
                            walksIn ? Move.of(move.actor(), Verb.ENTER, move.object()) : move,
                            world.subject(move));
            awaitTurn(forecast.world());
        }
        for (RuleEvent event : forecast.last().events()) {
            if (event.rule() == Rule.SPIN_WON) {
                body(event.actor()).write(++turn, Move.of(event.actor(), Verb.ENTER, event.lock()), event.lock());
                awaitTurn(forecast.world());
            }
        }
        world = forecast.world();
    }

    private ThreadBody body(ThreadId actor) {
        return requireNonNull(bodies.get(actor));
    }

    private void awaitTurn(World after) {
        director.add("give(" + turn
                + Roster.STORY.threads().stream()
                        .map(actor -> ", "
                                + switch (after.threadState(actor).activity()) {
                                    case RUNNING, SPINNING -> "RUNNABLE";
                                    case BLOCKED -> "BLOCKED";
                                    case WAITING -> "WAITING";
                                    case SLEEPING -> "TIMED_WAITING";
                                })
                        .collect(joining())
                + ");");
        for (ObjectId lock : Roster.STORY.objects()) {
            if (after.lockState(lock).state() == State.FAT
                    && world.lockState(lock).state() != State.FAT) {
                director.add("awaitMonitor(" + lock.id() + ");");
            }
        }
    }

    private String program(Jvm jvm, Texts texts) {
        boolean collects = director.contains("youngCollection();");
        Map<String, String> blanks = Map.of(
                "jdk", texts.say("export.made-for", jvm.feature(), jvm.profile().id()),
                "profile", jvm.profile().id(),
                "wrong-jvm",
                        texts.say(
                                "export.wrong-jvm", jvm.feature(), jvm.profile().id()),
                "flags", String.join(" ", Flags.forReaders(jvm, collects)),
                "path", "markword.jar" + File.pathSeparator + ".",
                "threads",
                        Roster.STORY.threads().stream()
                                .map(actor -> body(actor).method(actor.id()))
                                .collect(joining("\n")),
                "moves", String.join("\n", director).indent(8).stripTrailing(),
                "objects",
                        shown.stream()
                                .map(lock -> "print(move, \"" + lock.id() + "\", " + lock.id() + ");")
                                .collect(joining("\n        ")),
                "bias", String.valueOf(jvm.layout().hasBias()));
        String template = Folder.STORY.require("templates/Moves.java.txt");
        template = template.replaceAll(collects ? "(?m)^\\[/?gc]\n" : "(?s)\\[gc].*\\[/gc]\n", "");
        return Pattern.compile("\\$\\{(?:export\\.)?([\\w-]+)}")
                .matcher(template)
                .replaceAll(blank -> Matcher.quoteReplacement(
                        blanks.containsKey(blank.group(1))
                                ? blanks.get(blank.group(1))
                                : texts.say(COMMENTS.of(blank.group(1)))));
    }
}
