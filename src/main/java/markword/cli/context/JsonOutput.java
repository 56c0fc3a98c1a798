package markword.cli.context;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import markword.header.MarkWord;
import markword.header.State;
import markword.jvm.Jvm;
import markword.lock.Activity;
import markword.lock.ObjectId;
import markword.lock.Profile;
import markword.lock.Reading;
import markword.lock.ThreadId;
import markword.program.SourceLine;
import markword.text.Json;
import org.jspecify.annotations.Nullable;

/** The parts that the lines of {@code --json} share, and how a record becomes a line. */
public final class JsonOutput {
    private static final Gson GSON = Json.GSON
            .newBuilder()
            .serializeNulls()
            .registerTypeAdapter(Duration.class, (JsonSerializer<Duration>)
                    (time, type, context) -> new JsonPrimitive(time.toNanos() / 1_000 / 1e3))
            .registerTypeAdapter(SourceLine.class, new Lines().nullSafe())
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .create();
    private static final Pattern C1 = Pattern.compile("[\\x7f-\\x9f]");

    public record JvmJson(int feature, String version, Profile profile) {
        public JvmJson(Jvm jvm) {
            this(jvm.feature(), jvm.version(), jvm.profile());
        }
    }

    public record WordJson(
            String mark,
            State state,
            @Nullable String hash,
            @Nullable Integer age) {
        public WordJson(MarkWord word) {
            this(word.hex(), word.state(), hex(word.hash()), word.age());
        }
    }

    /** A line is its number. One that is not in the file that the user named has a member {@code file} after it. */
    private static final class Lines extends TypeAdapter<SourceLine> {
        @Override
        public void write(JsonWriter out, SourceLine line) throws IOException {
            out.value(line.number());
            if (line.isKnown() && !line.file().isMain()) {
                out.name("file").value(line.file().source().name());
            }
        }

        @Override
        public SourceLine read(JsonReader in) {
            throw new UnsupportedOperationException();
        }
    }

    private JsonOutput() {}

    public static Map<ObjectId, WordJson> objects(Reading reading) {
        Map<ObjectId, WordJson> objects = new LinkedHashMap<>();
        reading.objects().forEach((lock, seen) -> objects.put(lock, new WordJson(seen.word())));
        return objects;
    }

    public static Map<ThreadId, Activity> threads(Reading reading) {
        Map<ThreadId, Activity> threads = new LinkedHashMap<>();
        reading.threads().forEach((thread, seen) -> threads.put(thread, seen.activity()));
        return threads;
    }

    public static @Nullable String hex(@Nullable Integer hash) {
        return hash == null ? null : MarkWord.hashHex(hash);
    }

    public static JsonElement tree(Object value) {
        return GSON.toJsonTree(value);
    }

    static String line(Record value) {
        // Gson leaves these control characters as they are, and some terminals obey them.
        return C1.matcher(GSON.toJson(value))
                .replaceAll(control ->
                        "\\\\u" + HexFormat.of().toHexDigits(control.group().charAt(0)));
    }
}
