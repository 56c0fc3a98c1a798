package markword.cli.tools;

import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import markword.cli.context.JsonOutput;
import markword.header.MarkWord;
import markword.lock.Rule;
import markword.program.SourceLine;
import markword.program.watch.WatchEvent;
import markword.program.watch.WatchFinding;
import markword.program.watch.WatchSummary;
import org.jspecify.annotations.Nullable;

/** The lines of {@code watch --json}. */
final class WatchJson {
    record Start(JsonOutput.JvmJson jvm, List<String> flags) {}

    record OnLock(
            WatchEvent.Kind event,
            String thread,
            SourceLine line,
            String object,
            @Nullable Rule rule,
            JsonOutput.WordJson before,
            JsonOutput.WordJson after,
            @Nullable String holder,
            @Nullable Integer woken,
            @Nullable String thrown,
            List<WatchEvent.Remark> remarks,
            Duration waitedMs) {}

    record OnSynchronizer(
            WatchEvent.Kind event,
            String thread,
            SourceLine line,
            String object,
            WatchEvent.Mode mode,
            @Nullable String holder,
            Duration waitedMs,
            @Nullable String thrown) {}

    record OnThread(
            WatchEvent.Kind event,
            String thread,
            SourceLine line,
            @Nullable String other) {}

    record Ended(
            WatchEvent.Kind event, String thread, @Nullable String thrown) {}

    record Folded(
            WatchEvent.Kind event,
            String thread,
            SourceLine line,
            @Nullable String object,
            long count,
            JsonOutput.@Nullable WordJson before,
            JsonOutput.@Nullable WordJson after) {}

    record Output(String output, String stream) {}

    record Last(
            WatchSummary.Ending ended,
            @Nullable Integer status,
            List<List<String>> deadlocks,
            List<WatchSummary.OfThread> threads,
            List<WatchSummary.OfLock> locks,
            List<JsonObject> findings) {}

    private WatchJson() {}

    static Optional<Record> of(WatchEvent event) {
        if (event instanceof WatchEvent.OnLock on) {
            boolean notifies = on.kind() == WatchEvent.Kind.NOTIFY || on.kind() == WatchEvent.Kind.NOTIFYALL;
            return Optional.of(new OnLock(
                    on.kind(),
                    on.thread(),
                    on.line(),
                    on.object(),
                    on.rule(),
                    new JsonOutput.WordJson(on.before()),
                    new JsonOutput.WordJson(on.after()),
                    on.holder(),
                    notifies ? on.woken() : null,
                    on.thrown(),
                    on.remarks(),
                    on.waited()));
        } else if (event instanceof WatchEvent.OnSynchronizer on) {
            return Optional.of(new OnSynchronizer(
                    on.kind(), on.thread(), on.line(), on.object(), on.mode(), on.holder(), on.waited(), on.thrown()));
        } else if (event instanceof WatchEvent.OnThread on) {
            return Optional.of(new OnThread(on.kind(), on.thread(), on.line(), on.other()));
        } else if (event instanceof WatchEvent.Ended ended) {
            return Optional.of(new Ended(WatchEvent.Kind.END, ended.thread(), ended.thrown()));
        } else if (event instanceof WatchEvent.Folded fold) {
            return Optional.of(new Folded(
                    fold.kind(),
                    fold.thread(),
                    fold.line(),
                    fold.object(),
                    fold.count(),
                    word(fold.before()),
                    word(fold.after())));
        } else if (event instanceof WatchEvent.Output output) {
            return Optional.of(new Output(output.text(), output.error() ? "err" : "out"));
        }
        return Optional.empty();
    }

    static Last of(WatchSummary summary) {
        return new Last(
                summary.ended(),
                summary.status(),
                summary.deadlocks(),
                summary.threads(),
                summary.locks(),
                summary.findings().stream().map(WatchJson::finding).toList());
    }

    private static JsonObject finding(WatchFinding finding) {
        JsonObject json = new JsonObject();
        json.addProperty("kind", finding.kind().id());
        json.addProperty("chapter", finding.kind().chapter());
        JsonOutput.tree(finding).getAsJsonObject().asMap().forEach(json::add);
        return json;
    }

    private static JsonOutput.@Nullable WordJson word(@Nullable MarkWord word) {
        return word == null ? null : new JsonOutput.WordJson(word);
    }
}
