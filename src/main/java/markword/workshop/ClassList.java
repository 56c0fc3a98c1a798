package markword.workshop;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.text.Languages;
import markword.text.Spelling;
import markword.text.UserError;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** The people in a class, from a list of names or a table as a spreadsheet saves it. */
public final class ClassList {
    private static final String DELIMITERS = ",;\t，、；";
    private static final Pattern NUMBERING = Pattern.compile("^(\\d+[.)、]|[-*•])\\s*");
    /** In a heading, such as "(required)". */
    private static final Pattern REMARK = Pattern.compile("\\(.*\\)");
    /** A line under the table, such as "Total: 30". */
    private static final Pattern FOOTER = Pattern.compile("[^:]*:.*");
    /** A number, a date or an address. */
    private static final Pattern NO_NAME = Pattern.compile("[^\\p{L}]*|.*@.*|\\p{Alpha}{0,3}\\d{4,}");

    /** For each person, the cells that may be their name. */
    private final List<List<String>> people = new ArrayList<>();
    /** Without one, any cell may be the whole name. */
    private final boolean hasHead;

    public ClassList(String file, String text) {
        List<List<String>> rows = rows(file, text);
        int head = IntStream.range(0, rows.size())
                .filter(row -> !nameColumns(rows.get(row)).isEmpty())
                .findFirst()
                .orElse(-1);
        hasHead = head >= 0;
        List<Integer> columns = head < 0 ? List.of() : nameColumns(rows.get(head));
        if (head >= 0 && columns.size() == 1) {
            addColumnsHeaded(rows.get(head).get(columns.get(0)), rows.subList(head, rows.size()));
        } else {
            addRows(rows, head, columns);
        }
        people.removeIf(cells -> FOOTER.matcher(cells.get(0)).matches());
        if (people.isEmpty()) {
            throw new UserError("roster.empty", file);
        }
    }

    /** A long list may be set in several columns, side by side. */
    private void addColumnsHeaded(String heading, List<List<String>> table) {
        for (int column = 0; column < table.get(0).size(); column++) {
            if (table.get(0).get(column).equals(heading)) {
                for (List<String> row : table) {
                    String name = column < row.size()
                            ? NUMBERING.matcher(row.get(column)).replaceFirst("")
                            : "";
                    if (!name.isEmpty() && !name.equals(heading)) {
                        people.add(List.of(name));
                    }
                }
            }
        }
    }

    private void addRows(List<List<String>> rows, int head, List<Integer> columns) {
        for (List<String> row : rows.subList(head + 1, rows.size())) {
            List<String> cells = IntStream.range(0, row.size())
                    .filter(column -> head < 0 || columns.contains(column))
                    .mapToObj(row::get)
                    .map(cell -> NUMBERING.matcher(cell).replaceFirst(""))
                    .filter(cell -> !cell.isEmpty()
                            && (head >= 0
                                    || row.size() == 1
                                    || !NO_NAME.matcher(cell).matches()))
                    .toList();
            if (head < 0 && rows.size() == 1) {
                cells.forEach(name -> people.add(List.of(name)));
            } else if (!cells.isEmpty() && (head < 0 || !row.equals(rows.get(head)))) {
                people.add(cells);
            }
        }
    }

    private static List<List<String>> rows(String file, String text) {
        String table = text.replaceFirst("(?i)^sep=.\\R", "");
        char delimiter = (char) DELIMITERS
                .chars()
                .boxed()
                .max(Comparator.comparingLong(candidate ->
                        table.chars().filter(letter -> letter == candidate).count()))
                .orElseThrow()
                .intValue();
        try (CSVParser parser = CSVParser.parse(
                table,
                CSVFormat.EXCEL
                        .builder()
                        .setDelimiter(delimiter)
                        .setIgnoreSurroundingSpaces(true)
                        .setLenientEof(false)
                        .get())) {
            return parser.stream()
                    .map(row -> row.stream()
                            .map(cell -> Spelling.plain(cell).replaceAll("\\s+", " "))
                            .toList())
                    .filter(row -> !String.join("", row).isEmpty())
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new UserError("roster.unreadable", file);
        }
    }

    /** If the row is a table's head: its column of whole names, or else those of the parts of a name. */
    private static List<Integer> nameColumns(List<String> row) {
        List<Integer> parts = headed(row, "word.name-part-heading");
        return parts.size() > 1
                ? parts
                : Stream.concat(headed(row, "word.name-heading").stream(), parts.stream())
                        .limit(1)
                        .toList();
    }

    /** In the order of the headings, of which the surest are first. */
    private static List<Integer> headed(List<String> row, String key) {
        return Languages.spellings(key).stream()
                .distinct()
                .flatMap(heading -> IntStream.range(0, row.size())
                        .filter(column -> letters(
                                        REMARK.matcher(row.get(column)).replaceAll(""))
                                .equals(letters(heading)))
                        .boxed())
                .distinct()
                .toList();
    }

    private static String letters(String text) {
        return Spelling.fold(text).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    /** Case, spaces and the order of a name's parts do not matter. Two people of one name need two hand-ins. */
    ClassReport.Attendance attendance(List<String> handedIn) {
        List<String> left = new ArrayList<>(handedIn);
        List<String> missing = new ArrayList<>();
        Set<String> listed = new HashSet<>();
        Map<String, List<String>> formsOf = new HashMap<>();
        handedIn.forEach(name -> formsOf.put(name, forms(name).toList()));
        for (List<String> cells : people) {
            List<String> reversed = new ArrayList<>(cells);
            Collections.reverse(reversed);
            Set<String> forms = Stream.concat(
                            Stream.of(String.join(" ", cells), String.join(" ", reversed)),
                            hasHead ? Stream.empty() : cells.stream())
                    .flatMap(ClassList::forms)
                    .collect(Collectors.toSet());
            listed.addAll(forms);
            left.stream()
                    .filter(name -> !Collections.disjoint(forms, requireNonNull(formsOf.get(name))))
                    .findFirst()
                    .ifPresentOrElse(left::remove, () -> missing.add(String.join(" ", cells)));
        }
        left.removeIf(name -> forms(name).anyMatch(listed::contains));
        return new ClassReport.Attendance(missing, left);
    }

    /** A student number beside a name is left out. */
    private static Stream<String> forms(String given) {
        String name = given.matches(".*\\p{L}{2}.*")
                ? given.replaceAll("\\d{4,}", " ").strip()
                : given;
        return Stream.of(
                letters(name),
                Stream.of(Spelling.fold(name).split("[\\s,]+"))
                        .map(ClassList::letters)
                        .sorted()
                        .collect(Collectors.joining(" ")));
    }
}
