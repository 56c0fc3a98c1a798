package markword.story;

import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import markword.goal.Goal;
import markword.goal.Limits;
import markword.goal.LockFact;
import markword.goal.Tape;
import markword.lock.Concept;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.Roster;
import markword.lock.Rule;
import markword.lock.Verb;
import markword.text.Named;
import markword.text.UserError;

/** Reads {@code chapter.yaml}. It goes on past a fault where it can, so as to report the next one too. */
record ChapterReader(Faults faults, Collection<String> labs) {
    private static final String[] STEPS = Named.ids(Step.Kind.values()).toArray(String[]::new);
    private static final int MOST_MOVES = 100;
    private static final int MOST_STEPS = 30;
    private static final int MOST_CHOICES = 9;

    Chapter read(Folder folder, String id, List<String> languages) {
        YamlNode.Mapping fields =
                YamlNode.read(folder, id + "/chapter.yaml").fields(faults, "kind", "jvm", "bias", "program", "steps");
        Optional<ProgramReader> program = fields.get("program").map(named -> ProgramReader.of(folder, id, named));
        Chapter.Kind kind = faults.attempt(() -> fields.need("kind").oneOf(Chapter.Kind.values()))
                .orElse(Chapter.Kind.GUIDED);
        List<Profile> profiles = faults.each(fields.get("jvm"), ChapterReader::profiles).stream()
                .flatMap(List::stream)
                .distinct()
                .toList();
        boolean bias = faults.attempt(
                        () -> fields.get("bias").map(YamlNode::flag).orElse(false))
                .orElse(false);
        YamlNode list = fields.need("steps").fromOneTo(MOST_STEPS);
        List<Step> steps = faults.each(Optional.of(list), node -> step(node, kind, program));
        Chapter chapter =
                new Chapter(id, kind, profiles.isEmpty() ? Chapter.ANY : profiles, bias, steps, folder, languages);
        int plays = chapter.steps(Step.Play.class).size();
        boolean needsOne = bias || kind.isPuzzle();
        if (plays > 1 || (plays == 0 && needsOne && steps.size() == list.items().size())) {
            faults.accept(list.fault("pack.one-play"));
        }
        List<String> rounds =
                chapter.steps(Step.Break.class).stream().map(Step.Break::name).toList();
        boolean wellFormed = kind.hasProgram()
                ? plays == 0
                        && !rounds.isEmpty()
                        && Set.copyOf(rounds).size() == rounds.size()
                        && chapter.steps(Step.Repair.class).size() < 2
                : program.isEmpty();
        if (!wellFormed && steps.size() == list.items().size()) {
            faults.accept(list.fault("pack.program-steps"));
        }
        if (steps.size() == list.items().size()) {
            faultOfKind(chapter).map(list::fault).ifPresent(faults);
        }
        return chapter;
    }

    /** A duel's goal is about both of its JVMs, and no other goal names a JVM. */
    private static Optional<UserError> faultOfKind(Chapter chapter) {
        Set<Profile> named = chapter.play().stream()
                .flatMap(play -> play.goal().facts())
                .flatMap(fact -> fact instanceof LockFact.On on ? Stream.of(on.profile()) : Stream.empty())
                .collect(Collectors.toSet());
        boolean isDuel = named.size() == 2 && named.equals(Set.copyOf(chapter.profiles())) && !chapter.bias();
        if (chapter.kind() == Chapter.Kind.DUEL ? !isDuel : !named.isEmpty()) {
            return Optional.of(new UserError("pack.duel"));
        }
        boolean lacksRepair = chapter.kind() == Chapter.Kind.TUNE_UP
                && chapter.steps(Step.Repair.class).isEmpty();
        return lacksRepair ? Optional.of(new UserError("pack.tune-up")) : Optional.empty();
    }

    private static List<Profile> profiles(YamlNode node) {
        String name = node.oneOf(Stream.concat(Stream.of("any"), Named.ids(Profile.values()).stream())
                .toList());
        return Named.find(Profile.values(), name).map(List::of).orElse(Chapter.ANY);
    }

    private Step step(YamlNode node, Chapter.Kind of, Optional<ProgramReader> program) {
        String kind = node.fields(Stream.concat(Stream.of(STEPS), Stream.of("answer", "concept"))
                        .toArray(String[]::new))
                .kind(STEPS);
        YamlNode.Mapping fields = kind.equals("question") ? node.fields(kind, "answer", "concept") : node.fields(kind);
        YamlNode body = fields.need(kind);
        return switch (Named.find(Step.Kind.values(), kind).orElseThrow()) {
            case PLAY -> play(body, of == Chapter.Kind.TAPE);
            case QUESTION ->
                new Step.Question(
                        body.id(),
                        fields.need("answer").fromOneTo(MOST_CHOICES).each(answer -> answer.choice(MOST_CHOICES)),
                        fields.need("concept").oneOf(Concept.values()));
            case BREAK ->
                program.orElseThrow(() -> node.fault("pack.program-steps")).round(body);
            case REPAIR ->
                program.orElseThrow(() -> node.fault("pack.program-steps")).repair(body, of == Chapter.Kind.TUNE_UP);
            case LAB -> new Step.Experiment(body.oneOf(labs));
            case EXAM -> new Step.Exam(body.number(1, MOST_STEPS));
            case SAY -> new Step.Say(body.id());
        };
    }

    /** A tape has no goal of its own: it is what its solution prints. */
    private Step play(YamlNode body, boolean isTape) {
        YamlNode.Mapping fields = isTape
                ? body.fields(faults, "setup", "limits", "solution", "par", "predict", "menu")
                : body.fields(faults, "setup", "limits", "goal", "solution", "par", "predict", "menu", "routes");
        Limits usual = isTape ? Tape.USUAL_LIMITS : Limits.NONE;
        List<Move> setup = moves(fields, "setup");
        Limits limits = faults.attempt(() ->
                        fields.get("limits").map(node -> limits(node, usual)).orElse(usual))
                .orElse(usual);
        List<Move> solution = moves(fields, "solution");
        List<Rule> predict = faults.each(fields.get("predict"), rule -> rule.oneOf(Rule.values()));
        List<Move> menu = moves(fields, "menu");
        int par = faults.attempt(() -> fields.get("par")
                        .map(node -> node.number(1, MOST_MOVES))
                        .orElse(solution.size()))
                .orElse(0);
        Map<Profile, List<Move>> routes = new EnumMap<>(Profile.class);
        for (YamlNode.Mapping route : faults.each(fields.get("routes"), node -> node.fields("jvm", "solution"))) {
            route.need("solution");
            route.need("jvm")
                    .each(node -> node.oneOf(Profile.values()))
                    .forEach(profile -> routes.put(profile, moves(route, "solution")));
        }
        return new Step.Play(
                setup,
                limits,
                isTape ? Goal.of(new Tape.PrintedBy(solution)) : LockFactReader.GOALS.read(fields.need("goal")),
                solution,
                par,
                predict,
                menu,
                routes,
                fields.need("solution").line());
    }

    private List<Move> moves(YamlNode.Mapping fields, String key) {
        List<Move> moves = faults.each(fields.get(key), YamlNode::moves).stream()
                .flatMap(List::stream)
                .toList();
        if (moves.size() > MOST_MOVES) {
            throw fields.need(key).fault("pack.too-many", MOST_MOVES);
        }
        return moves;
    }

    /** @param usual those that hold where the chapter names none */
    private static Limits limits(YamlNode node, Limits usual) {
        YamlNode.Mapping fields = node.fields("actors", "verbs", "without", "objects", "moves");
        List<Verb> verbs = or(fields.each("verbs", verb -> verb.word(List.of(Verb.values()))), usual.verbs());
        List<Verb> without = fields.each("without", verb -> verb.word(List.of(Verb.values())));
        if (!without.isEmpty()) {
            verbs = or(verbs, List.of(Verb.values())).stream()
                    .filter(verb -> !without.contains(verb))
                    .toList();
            if (verbs.isEmpty()) {
                throw node.fault("pack.empty");
            }
        }
        return new Limits(
                or(fields.each("actors", actor -> actor.word(Roster.STORY.threads())), usual.actors()),
                verbs,
                or(fields.each("objects", object -> object.word(Roster.STORY.objects())), usual.objects()),
                fields.get("moves").map(moves -> moves.number(1, MOST_MOVES)).orElse(0));
    }

    private static <T> List<T> or(List<T> named, List<T> usual) {
        return named.isEmpty() ? usual : named;
    }
}
