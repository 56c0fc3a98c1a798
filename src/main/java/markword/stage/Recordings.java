package markword.stage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import markword.jvm.Jvm;
import markword.lock.Forecast;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.StateMachine;
import markword.lock.World;
import markword.text.Bundled;

/** The real games that come with the story, for a machine that lacks the JVM. */
public final class Recordings {
    public static final String GAMES = "recordings/games.jsonl";
    public static final String BIASED = "recordings/biased.jsonl";
    public static final String JVMS = "recordings/jvms.jsonl";

    private static final class Games {
        static final List<Recording> ALL = Bundled.records(GAMES, Recording.class);
    }

    private static final class Biased {
        static final Recording GRAPH = Bundled.records(BIASED, Recording.class).get(0);
    }

    private static final class Jvms {
        static final List<Jvm> ALL = Bundled.records(JVMS, Jvm.class);
    }

    private Recordings() {}

    /** The one that can be played most freely. */
    public static Recording biased() {
        return Biased.GRAPH;
    }

    /** Of those that have this game in them, the one with the most positions. */
    public static Optional<Recording> find(Profile profile, List<Move> moves) {
        if (profile == Profile.BIASED && has(biased(), moves)) {
            return Optional.of(biased());
        }
        return Games.ALL.stream()
                .filter(recording -> recording.jvm().profile() == profile && has(recording, moves))
                .max(Comparator.comparingInt(recording -> recording.positions().size()));
    }

    private static boolean has(Recording recording, List<Move> moves) {
        World world = World.start(recording.jvm().traits());
        List<Move> parts = new ArrayList<>();
        for (Move move : moves) {
            if (StateMachine.objection(world, move).isPresent()) {
                return false;
            }
            parts.addAll(StateMachine.parts(world, move));
            world = Forecast.of(world, move).world();
        }
        return recording.covers(0, parts);
    }

    /** What probing found on every JVM that the story was recorded with, newest first. */
    public static List<Jvm> jvms() {
        return Jvms.ALL;
    }

    /** A real JVM of each profile, for reasoning about one that may not be here. */
    public static Jvm reference(Profile profile) {
        return jvms().stream()
                .filter(jvm -> jvm.profile() == profile)
                .findFirst()
                .orElseThrow();
    }
}
