package markword.story;

import java.util.List;
import java.util.Map;
import markword.text.Spelling;
import markword.text.UserError;

/** Reads the steps of a chapter that has a program. */
record ProgramReader(MarkedSource program) {
    private static final int MOST_MOVES = 5_000;
    private static final int MOST_PATCHES = 6;
    private static final int MOST_TRIALS = 4;

    static ProgramReader of(Folder folder, String chapter, YamlNode named) {
        if (!named.text().matches("[\\p{L}\\p{N}_-]+\\.java")) {
            throw named.fault("pack.not-java", Spelling.brief(named.text()));
        }
        String file = chapter + "/" + named.text();
        return new ProgramReader(new MarkedSource(
                folder instanceof Folder.Packed ? named.text() : folder.name(file), folder.require(file)));
    }

    Step round(YamlNode node) {
        YamlNode.Mapping fields = node.fields("name", "goal", "solution", "spurious", "dump", "may-be-won-by");
        YamlNode solution = fields.need("solution").fromOneTo(MOST_MOVES);
        return new Step.Break(
                fields.get("name").map(YamlNode::id).orElse(""),
                program,
                ProgramFactReader.GOALS.read(fields.need("goal")),
                solution.each(YamlNode::text),
                fields.get("spurious").map(YamlNode::flag).orElse(false),
                fields.get("dump")
                        .map(time -> time.oneOf(Step.DumpTime.values()))
                        .orElse(null),
                fields.each("may-be-won-by", way -> way.oneOf(Step.Shortcut.values())),
                solution.line());
    }

    Step repair(YamlNode node, boolean tuneUp) {
        YamlNode.Mapping fields = node.fields("patches", "answer", "prints", "trials");
        List<String> trials = fields.get("trials")
                .map(list -> list.fromOneTo(MOST_TRIALS).each(YamlNode::text))
                .orElse(List.of());
        List<MarkedSource> patches = fields.get("patches")
                .map(list -> list.fromOneTo(MOST_PATCHES).each(this::patched))
                .orElse(List.of());
        if (!program.isMarked()) {
            throw node.fault("pack.no-marks", program.name(), MarkedSource.BEGIN, MarkedSource.END);
        }
        List<Integer> answers = patches.isEmpty()
                ? List.of()
                : fields.need("answer").fromOneTo(patches.size()).each(answer -> answer.choice(patches.size()));
        return new Step.Repair(
                program, patches, answers, fields.each("prints", YamlNode::text), trials, tuneUp, node.line());
    }

    private MarkedSource patched(YamlNode patch) {
        Map<String, String> edits = patch.pairs();
        try {
            return program.patched(edits);
        } catch (UserError error) {
            throw patch.fault(error);
        }
    }
}
