package markword.dump;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import markword.dump.DumpLine.Kind;

/** Takes off what a log, a web page or a clipboard put round a dump, and gives its lines in their right order. */
final class PastedDump {
    /** Where lines began, in a paste that has lost its line breaks. */
    private static final Pattern LOST_BREAK = Pattern.compile(
            " (?=at [\\w.$/@<>]{1,300}\\(|- (?:[lL]ocked|waiting|parking|<0x)|java\\.lang\\.Thread\\.State|Locked ownable|Found |Full thread dump"
                    + "|JNI global|which is held|waiting to lock monitor|waiting for ownable|\"[^\"]{1,2000}\"(?::| #\\d| daemon| prio=| os_prio=))");

    private static final Map<String, String> AS_ON_A_WEB_PAGE = Map.of(
            "&lt;", "<", "&gt;", ">", "&quot;", "\"", "&#34;", "\"", "&nbsp;", " ", "\u00a0", " ", "\u3000", " ", "“",
            "\"", "”", "\"", "– ", "- ");

    /** Where Docker, and the log shippers that followed it, put a line. */
    private static final List<String> LOG_FIELDS = List.of("log", "message", "msg", "textPayload", "MESSAGE");

    private static final Set<Kind> TELL_THE_ORDER = EnumSet.of(Kind.HEADER, Kind.STATE, Kind.FRAME);

    private PastedDump() {}

    static List<DumpLine> lines(String text) {
        List<DumpLine> lines = new ArrayList<>(JsonDump.lines(text));
        if (!lines.isEmpty()) {
            return lines;
        }
        String plain =
                text.contains("{\"") ? text.lines().map(PastedDump::logged).collect(joining("\n")) : text;
        plain = plain.replace('\t', ' ');
        for (Map.Entry<String, String> escape : AS_ON_A_WEB_PAGE.entrySet()) {
            plain = plain.replace(escape.getKey(), escape.getValue());
        }
        List<List<DumpLine>> read = plain.lines()
                .flatMap(line -> isSeveral(line) ? LOST_BREAK.splitAsStream(line) : Stream.of(line))
                .map(line -> DumpLine.of(line.strip()))
                .filter(said -> !said.isEmpty())
                .toList();
        List<List<DumpLine>> reversed = new ArrayList<>(read);
        Collections.reverse(reversed);
        // A log viewer shows the newest line first.
        (signsOfOrder(reversed) > signsOfOrder(read) ? reversed : read).forEach(lines::addAll);
        return lines;
    }

    private static String logged(String line) {
        if (!line.startsWith("{\"")) {
            return line;
        }
        try {
            JsonObject entry = JsonParser.parseString(line).getAsJsonObject();
            return LOG_FIELDS.stream()
                    .map(entry::get)
                    .filter(field -> field != null && field.isJsonPrimitive())
                    .map(JsonElement::getAsString)
                    .findFirst()
                    .orElse("");
        } catch (JsonParseException notAnEntry) {
            return line;
        }
    }

    private static boolean isSeveral(String line) {
        return (line.contains(" at ") && line.indexOf('"') >= 0)
                || (line.contains("held by \"") && line.contains("waiting "));
    }

    /** How often a header, a state and a frame come in that order, and a stack ends where the next thread begins. */
    private static int signsOfOrder(List<List<DumpLine>> read) {
        List<DumpLine> lines = read.stream()
                .map(said -> said.get(0))
                .filter(line -> TELL_THE_ORDER.contains(line.kind()))
                .toList();
        int signs = 0;
        for (int i = 1; i + 1 < lines.size(); i++) {
            Kind before = lines.get(i - 1).kind();
            Kind after = lines.get(i + 1).kind();
            boolean begins = before == Kind.HEADER && lines.get(i).kind() == Kind.STATE && after == Kind.FRAME;
            boolean ends = before == Kind.FRAME
                    && after == Kind.HEADER
                    && lines.get(i).text().contains("Thread.run(");
            signs += begins || ends ? 1 : 0;
        }
        return signs;
    }
}
