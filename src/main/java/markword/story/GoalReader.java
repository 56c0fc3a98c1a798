package markword.story;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import markword.goal.Fact;
import markword.goal.Goal;

/**
 * Reads a goal from YAML.
 *
 * @param factKeys the keys that introduce a fact in this kind of game
 * @param fact reads one, given its key and what is under it
 * @param atOnce see {@link Goal.Then}
 */
record GoalReader<M>(List<String> factKeys, BiFunction<String, YamlNode, Fact<M>> fact, boolean atOnce) {
    private static final List<String> JOINS = List.of("all", "any", "not", "then", "never");
    private static final int MOST_PARTS = 100;

    Goal<M> read(YamlNode node) {
        String[] kinds = Stream.concat(factKeys.stream(), JOINS.stream()).toArray(String[]::new);
        YamlNode.Mapping fields =
                node.fields(Stream.concat(Stream.of(kinds), Stream.of("as")).toArray(String[]::new));
        String kind = fields.kind(kinds);
        YamlNode body = fields.need(kind);
        Goal<M> goal = switch (kind) {
            case "all", "any" -> new Goal.Group<>(kind.equals("all"), parts(body));
            case "not", "never" -> new Goal.Not<>(anyOf(parts(body)), kind.equals("never"));
            case "then" -> new Goal.Then<>(parts(body), 0, atOnce);
            default -> Goal.of(fact.apply(kind, body));
        };
        if (goal.tree().count() > MOST_PARTS) {
            throw node.fault("pack.too-many", MOST_PARTS);
        }
        return fields.get("as")
                .<Goal<M>>map(name -> new Goal.Milestone<>(name.id(), goal, false))
                .orElse(goal);
    }

    private Goal<M> anyOf(List<Goal<M>> parts) {
        return parts.size() == 1 ? parts.get(0) : new Goal.Group<>(false, parts);
    }

    private List<Goal<M>> parts(YamlNode list) {
        if (list.items().isEmpty()) {
            throw list.fault("pack.empty");
        }
        return list.each(this::read);
    }
}
