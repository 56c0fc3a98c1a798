package markword.view.picture;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import markword.program.schedule.Position;

/** A thread's stack as one listing, in which each method's lines follow the line that called it. */
final class StackListing {
    /** What stands round a lambda that is a thread's whole work. */
    private static final Pattern THREAD_OPENS = Pattern.compile("^.*?\\(\\) *-> *\\{? *");

    private static final Pattern THREAD_CLOSES = Pattern.compile(" *}? *(, *\"[^\"]*\")?$");
    private static final Pattern NO_STATEMENT = Pattern.compile("[{}); ]*(//.*)?");
    /** What javac demands round a wait or a sleep. It would take the room of the line that matters. */
    private static final Pattern CATCHES_INTERRUPT =
            Pattern.compile("try *\\{ *(.*?) *} *catch *\\(InterruptedException \\w+\\) *\\{[^{}]*}");

    private static final Pattern LOOP = Pattern.compile("\\b(for|while|do)\\b");
    private static final int MOST_LINES = 200;

    final List<ThreadPicture.CodeLine> code = new ArrayList<>();
    int at;

    /** The call that the thread's lambda is in, and the rest of that lambda. */
    String call = "";

    String then = "";

    private final List<Position.Frame> stack;

    StackListing(List<Position.Frame> stack) {

        this.stack = stack;
        if (stack.isEmpty()) {
            return;
        }
        if (!isLambda(stack.get(0))) {
            call = stack.get(0).method() + "()";
        }
        list(
                call.isEmpty()
                                && stack.size() > 1
                                && summarise(stack.get(0), stack.get(1).method())
                        ? 1
                        : 0,
                0);
    }

    private static boolean isLambda(Position.Frame frame) {
        return frame.method().startsWith("lambda$");
    }

    /** False if the call cannot be found on its line, or a loop may come back to it. */
    private boolean summarise(Position.Frame lambda, String callee) {
        String line = statement(lambda, lambda.line());
        Optional<MatchResult> found = Pattern.compile("[\\w.\\[\\]]*\\b" + Pattern.quote(callee) + " ?\\(")
                .matcher(line)
                .results()
                .skip(lambda.earlierCalls())
                .findFirst();
        boolean loops = IntStream.rangeClosed(lambda.firstLine(), lambda.line())
                .anyMatch(number -> LOOP.matcher(statement(lambda, number)).find());
        if (found.isEmpty() || loops) {
            return false;
        }
        int start = line.lastIndexOf(';', found.get().start()) + 1;
        int end = (line + ";").indexOf(';', found.get().end());
        call = line.substring(start, end).strip();
        then = Stream.concat(
                        Stream.of(line.substring(Math.min(end + 1, line.length()))),
                        IntStream.rangeClosed(lambda.line() + 1, lambda.lastLine())
                                .mapToObj(number -> statement(lambda, number)))
                .filter(NO_STATEMENT.asMatchPredicate().negate())
                .map(String::strip)
                .collect(joining(" "))
                .replaceFirst(";$", "");
        return true;
    }

    private void list(int index, int depth) {
        Position.Frame frame = stack.get(index);
        int first = Math.max(frame.firstLine(), frame.line() - MOST_LINES);
        int last = Math.min(frame.lastLine(), frame.line() + MOST_LINES);
        List<Integer> indents = IntStream.rangeClosed(first, last)
                .filter(number -> !frame.source().line(number).isBlank())
                .mapToObj(number -> indent(frame, number))
                .distinct()
                .sorted()
                .toList();
        // The closing brace of a method is further out than its statements.
        int outermost = Math.max(0, indents.indexOf(indent(frame, first)));
        for (int number = first; number <= last; number++) {
            String text = CATCHES_INTERRUPT.matcher(statement(frame, number)).replaceAll("$1");
            int own = depth + Math.max(0, indents.indexOf(indent(frame, number)) - outermost);
            if (number == frame.line()) {
                at = code.size();
                code.add(new ThreadPicture.CodeLine(own, text.isEmpty() ? blank(frame) : text));
                if (index + 1 < stack.size()) {
                    list(index + 1, own + 1);
                }
            } else if (!NO_STATEMENT.matcher(text).matches()) {
                code.add(new ThreadPicture.CodeLine(own, text));
            }
        }
    }

    private static int indent(Position.Frame frame, int number) {
        String line = frame.source().line(number).replace("\t", "    ");
        return line.length() - line.stripLeading().length();
    }

    /** A line without the code that only makes a lambda of it. */
    private String statement(Position.Frame frame, int number) {
        String line = frame.source().line(number).strip();
        Matcher opens = THREAD_OPENS.matcher(line);
        boolean opensHere = isLambda(frame) && number == frame.firstLine() && opens.find();
        String text = opensHere ? line.substring(opens.end()) : line;
        int end = isLambda(frame) && number == frame.lastLine() ? unopenedBracket(text) : text.length();
        return end < text.length()
                ? THREAD_CLOSES.matcher(text.substring(0, end)).replaceFirst("")
                : text;
    }

    /** Where the call that the lambda was passed to ends, or else the text's length. */
    private static int unopenedBracket(String text) {
        int at = 0;
        for (int depth = 0; at < text.length() && (depth > 0 || text.charAt(at) != ')'); at++) {
            depth += (text.charAt(at) == '(' ? 1 : 0) - (text.charAt(at) == ')' ? 1 : 0);
        }
        return at;
    }

    /** What stands for a line with no statement of its own, or of a class that has no source. */
    private static String blank(Position.Frame frame) {
        return frame.source().text().isEmpty() ? "// " + frame.source().name() + ":" + frame.line() : "}";
    }
}
