package markword.story;

import java.util.List;
import markword.goal.Goal;
import markword.lock.Move;
import markword.lock.Profile;
import markword.lock.WorldChange;
import markword.text.Message;
import markword.text.TextFamily;
import org.jspecify.annotations.Nullable;

/**
 * A claim that tutorials make, and how to test it. With neither a script nor a lab, only the source can settle it.
 *
 * @param profiles those on which the claim can be tried; if empty, each JDK as it comes
 * @param holds what must be so after the script, if the claim is true
 * @param source where to read more
 */
public record Myth(
        String id,
        List<Profile> profiles,
        List<Move> script,
        @Nullable Goal<WorldChange> holds,
        @Nullable Trial trial,
        List<String> source) {
    /** The claim is true if a lab's measure is at least {@code least} and at most {@code most}. A yes counts as 1. */
    public record Trial(String lab, String variant, String measure, int least, int most) {}

    private static final int ANY = 999_999;

    private static final TextFamily<Myth> CLAIMS = new TextFamily<>("myth.%s.claim", Myth::all, Myth::id);
    private static final TextFamily<Myth> TRUTHS = new TextFamily<>("myth.%s.truth", Myth::all, Myth::id);

    public Message claim() {
        return CLAIMS.of(this);
    }

    public Message truth() {
        return TRUTHS.of(this);
    }

    public static List<Myth> all() {
        return YamlNode.read(Folder.STORY, "myths.yaml")
                .each(node -> read(node.fields("id", "jvm", "script", "holds", "lab", "source")));
    }

    private static Myth read(YamlNode.Mapping fields) {
        return new Myth(
                fields.need("id").id(),
                fields.each("jvm", profile -> profile.oneOf(Profile.values())),
                fields.each("script", YamlNode::moves).stream()
                        .flatMap(List::stream)
                        .toList(),
                fields.get("holds").map(LockFactReader.GOALS::read).orElse(null),
                fields.get("lab")
                        .map(lab -> trial(lab.fields("name", "variant", "measure", "least", "most")))
                        .orElse(null),
                fields.each("source", YamlNode::text));
    }

    private static Trial trial(YamlNode.Mapping fields) {
        return new Trial(
                fields.need("name").id(),
                fields.need("variant").id(),
                fields.need("measure").text(),
                fields.get("least").map(node -> node.number(0, ANY)).orElse(0),
                fields.get("most").map(node -> node.number(0, ANY)).orElse(Integer.MAX_VALUE));
    }
}
