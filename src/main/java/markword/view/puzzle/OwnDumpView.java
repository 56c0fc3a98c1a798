package markword.view.puzzle;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import markword.dump.Diagnosis;
import markword.dump.DumpScanner;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.view.tools.DumpView;

/** The real dump of a game's own threads, cut down to the lines that matter, and then explained. */
public record OwnDumpView(Screen screen) {
    private static final int MOST_LOCK_LINES = 4;

    /**
     * @param threads for each thread, the objects that its lock lines are about, in their order
     * @param ownFile the source whose innermost frame is kept
     */
    public void draw(String dump, Map<String, List<String>> threads, String ownFile, boolean explained) {
        StringBuilder ours = new StringBuilder();
        String listing = dump.replace("\r", "").split("\nFound one Java-level")[0];
        for (String thread : threads.keySet()) {
            int start = listing.indexOf("\n\"" + thread + "\" ");
            int end = listing.indexOf("\n\"", start + 1);
            if (start >= 0) {
                String block = listing.substring(start + 1, end < 0 ? listing.length() : end);
                ours.append(block.lines()
                        .filter(line -> !line.contains("at markword.probe."))
                        .collect(joining("\n", "", "\n")));
                thread(block.lines().toList(), threads.getOrDefault(thread, List.of()), ownFile);
            }
        }
        screen.say(Style.FAINT, "dump.own");
        DumpScanner.scan(ours.toString()).stream()
                .filter(parsed -> explained && !parsed.contended().isEmpty())
                .forEach(parsed -> new DumpView(screen).finding(Diagnosis.of(parsed)));
    }

    private void thread(List<String> lines, List<String> objects, String ownFile) {
        print(
                lines.get(0)
                        .replaceFirst(" (\\[\\d+] )?(daemon )?prio=.* nid=\\w+", " ...")
                        .replaceFirst(" *\\[0x\\w+]", ""),
                Style.STRONG);
        print(lines.get(1), Style.PLAIN);
        List<String> telling = new ArrayList<>();
        boolean named = lines.stream().filter(line -> line.matches("\t- .*<.*")).count() == objects.size();
        Iterator<String> names = objects.iterator();
        // The game's own frames are left out, so a lock line under one of them goes under the program's frame that
        // follows.
        List<String> orphans = new ArrayList<>();
        String frame = null;
        for (String line : lines.subList(2, lines.size())) {
            if (line.contains("(" + ownFile + ":")) {
                frame = line;
                if (telling.isEmpty()) {
                    telling.add(frame);
                    telling.addAll(orphans);
                }
            } else if (line.startsWith("\t- ") && !line.equals("\t- None")) {
                if (frame != null && !telling.contains(frame)) {
                    telling.add(frame);
                }
                (frame == null ? orphans : telling).add(named ? line + "  // " + names.next() : line);
            }
        }
        (frame == null ? orphans : telling)
                .stream()
                        .limit(MOST_LOCK_LINES)
                        .forEach(line ->
                                print(line.replace("\t", "    ").replace("(a markword.probe.", "(a "), Style.CODE));
    }

    private void print(String line, Style style) {
        screen.print(new Line().add(Line.clip(line, screen.width()), style));
    }
}
