package markword.dump;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import markword.dump.DumpLine.Kind;
import org.jspecify.annotations.Nullable;

/** Gives the lines that jstack would print for the JSON of {@code jcmd Thread.dump_to_file} or of Spring Actuator. */
final class JsonDump {
    private static final Pattern BEGINS =
            Pattern.compile("\\{\\s*\"(?:threadDump\"\\s*:\\s*\\{|threads\"\\s*:\\s*\\[)|\\[\\s*\\{\\s*\"threadName\"");

    private final List<DumpLine> lines = new ArrayList<>();

    private JsonDump() {}

    /** None if the text has no such JSON. */
    static List<DumpLine> lines(String text) {
        Matcher begins = BEGINS.matcher(text);
        List<Integer> starts = text.contains("\"stack")
                ? begins.results().map(MatchResult::start).toList()
                : List.of();
        JsonDump dump = new JsonDump();
        for (int i = 0; i < starts.size(); i++) {
            dump.read(text.substring(starts.get(i), i + 1 < starts.size() ? starts.get(i + 1) : text.length()));
        }
        return dump.lines.stream().anyMatch(line -> line.kind() == Kind.HEADER) ? dump.lines : List.of();
    }

    /** It is read as a stream, so that one which is cut short still gives the threads before the cut. */
    private void read(String json) {
        lines.addAll(DumpLine.line(Kind.DUMP_BEGINS, ""));
        try (JsonReader reader = new JsonReader(new StringReader(json))) {
            value(reader, true);
            lines.addAll(DumpLine.line(Kind.DUMP_ENDS, ""));
        } catch (IOException
                | JsonParseException
                | IllegalStateException
                | UnsupportedOperationException
                | NumberFormatException e) {
            lines.addAll(DumpLine.line(Kind.DAMAGED, ""));
        }
    }

    private void value(JsonReader reader, boolean listsThreads) throws IOException {
        if (reader.peek() == JsonToken.BEGIN_OBJECT) {
            reader.beginObject();
            while (reader.hasNext()) {
                value(reader, reader.nextName().equals("threads"));
            }
            reader.endObject();
        } else if (reader.peek() == JsonToken.BEGIN_ARRAY) {
            reader.beginArray();
            while (reader.hasNext()) {
                if (listsThreads) {
                    thread(JsonParser.parseReader(reader).getAsJsonObject());
                } else {
                    value(reader, false);
                }
            }
            reader.endArray();
        } else {
            reader.skipValue();
        }
    }

    private void thread(JsonObject thread) {
        if (thread.has("threadName")) {
            actuators(thread);
        } else if (thread.has("tid")) {
            jcmds(thread);
        }
    }

    private void jcmds(JsonObject thread) {
        String id = "#" + text(thread, "tid");
        String name = text(thread, "name");
        lines.add(
                new DumpLine(Kind.HEADER, name.isEmpty() ? id : name, id + (thread.has("virtual") ? " virtual" : "")));
        lines.addAll(DumpLine.state(text(thread, "state")));
        List<JsonElement> stack = list(thread, "stack");
        for (int depth = 0; depth < stack.size(); depth++) {
            lines.addAll(DumpLine.line(Kind.FRAME, "at " + stack.get(depth).getAsString()));
            if (depth == 0) {
                lock("waiting to lock", text(thread, "blockedOn"));
                lock("waiting on", text(thread, "waitingOn"));
                lock("parking to wait for", text(thread.get("parkBlocker"), "object"));
                holder("", "#", text(thread.get("parkBlocker"), "owner"));
            }
            for (JsonElement monitors : list(thread, "monitorsOwned")) {
                if (text(monitors, "depth").equals(String.valueOf(depth))) {
                    // A lock that the compiler took away is null.
                    list(monitors, "locks").stream()
                            .filter(JsonElement::isJsonPrimitive)
                            .forEach(lock -> lock("locked", lock.getAsString()));
                }
            }
        }
    }

    private void actuators(JsonObject thread) {
        String state = text(thread, "threadState");
        lines.add(new DumpLine(Kind.HEADER, text(thread, "threadName"), "Id=" + text(thread, "threadId")));
        lines.addAll(DumpLine.state(state));
        lock(state.equals("BLOCKED") ? "waiting to lock" : "waiting on", text(thread, "lockName"));
        if (!text(thread, "lockOwnerName").isEmpty()) {
            holder(text(thread, "lockOwnerName"), "Id=", text(thread, "lockOwnerId"));
        }
        List<JsonElement> stack = list(thread, "stackTrace");
        for (int depth = -1; depth < stack.size(); depth++) {
            if (depth >= 0) {
                JsonElement frame = stack.get(depth);
                lines.addAll(DumpLine.line(
                        Kind.FRAME,
                        "at " + text(frame, "className") + "." + text(frame, "methodName") + "(" + place(frame) + ")"));
            }
            for (JsonElement monitor : list(thread, "lockedMonitors")) {
                if (text(monitor, "lockedStackDepth").equals(String.valueOf(depth))) {
                    lock("locked", identity(monitor));
                }
            }
        }
        lines.addAll(DumpLine.line(Kind.SYNCHRONIZERS, ""));
        list(thread, "lockedSynchronizers").forEach(synchronizer -> lock("locked", identity(synchronizer)));
    }

    private static String place(JsonElement frame) {
        String line = text(frame, "lineNumber");
        return line.matches("\\d+") ? text(frame, "fileName") + ":" + line : "Unknown Source";
    }

    private static String identity(JsonElement lock) {
        return text(lock, "className") + "@" + Integer.toHexString(Integer.parseInt(text(lock, "identityHashCode")));
    }

    private void lock(String verb, String identity) {
        if (!identity.isEmpty()) {
            lines.addAll(DumpLine.of("- " + verb + " <" + identity + ">"));
        }
    }

    private void holder(String name, String idPrefix, String id) {
        if (!id.isEmpty()) {
            lines.add(new DumpLine(Kind.HOLDER, name.isEmpty() ? idPrefix + id : name, idPrefix + id));
        }
    }

    private static String text(@Nullable JsonElement object, String field) {
        JsonElement value = object instanceof JsonObject fields ? fields.get(field) : null;
        return value != null && value.isJsonPrimitive() ? value.getAsString() : "";
    }

    private static List<JsonElement> list(JsonElement object, String field) {
        return object.getAsJsonObject().get(field) instanceof JsonArray array ? array.asList() : List.of();
    }
}
