package markword.view.campaign;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import markword.header.State;
import markword.lab.Chart;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Texts;
import markword.view.MeasurementWording;

/** Draws what a lab found. */
public record ChartView(Screen screen) {
    private static final int BYTES_IN_A_ROW = 8;
    private static final int BYTE_WIDTH = 6;
    private static final String LEVELS = "▁▂▃▄▅▆▇█";

    public void draw(Chart chart) {
        if (chart instanceof Chart.Bars bars) {
            bars(bars.bars());
        } else if (chart instanceof Chart.Ranking ranking) {
            bars(ranking.bars());
            MeasurementWording wording = new MeasurementWording(screen.texts());
            screen.prose(
                    ranking.jvms().stream().map(wording::jvm).collect(joining(say("list.semicolon"))), Style.FAINT);
        } else if (chart instanceof Chart.ByteMap map) {
            byteMap(map);
        } else if (chart instanceof Chart.Listing listing) {
            listing(listing);
        } else if (chart instanceof Chart.Readers readers) {
            readers(readers);
        } else if (chart instanceof Chart.Timeline timeline && !screen.plain()) {
            timeline(timeline);
        } else if (chart instanceof Chart.Lanes lanes) {
            screen.texts()
                    .say(lanes.drawing())
                    .lines()
                    .forEach(lane -> screen.print(
                            new Line().add(screen.plain() ? lane.replaceAll("[=.]{2,}", " ") : lane, Style.CODE)));
        }
    }

    private void bars(List<Chart.Bar> bars) {
        Texts texts = screen.texts();
        int labels = Line.widest(bars.stream().map(bar -> texts.name(bar.label()))) + 2;
        int room = Math.max(
                1, screen.width() - labels - Line.widest(bars.stream().map(bar -> texts.name(bar.caption()))) - 2);
        double most = bars.stream().mapToDouble(Chart.Bar::value).max().orElse(1);
        for (Chart.Bar bar : bars) {
            int length = screen.plain() || bar.value() == 0 ? 0 : Math.max(1, (int) (room * bar.value() / most));
            Line head = new Line()
                    .add(texts.name(bar.label()))
                    .padTo(labels)
                    .add("█".repeat(length), style(bar))
                    .add(" ");
            screen.hanging(head, texts.name(bar.caption()), Style.PLAIN);
        }
    }

    private static Style style(Chart.Bar bar) {
        return switch (bar.tone()) {
            case NEUTRAL -> Style.CODE;
            case GOOD -> Style.GOOD;
            case BAD -> Style.BAD;
            case STATE -> Style.of(bar.label() instanceof State state ? state : (State) bar.caption());
        };
    }

    private void byteMap(Chart.ByteMap map) {
        String padding = say("picture.padding");
        String[] owners = new String[map.size()];
        Arrays.fill(owners, padding);
        map.parts()
                .forEach(part -> Arrays.fill(
                        owners,
                        part.offset(),
                        part.offset() + part.size(),
                        screen.texts().name(part.label())));
        String wall = screen.plain() ? "" : "│";
        for (int start = 0; start < map.size(); start += BYTES_IN_A_ROW) {
            int rowEnd = Math.min(map.size(), start + BYTES_IN_A_ROW);
            Line line = new Line().add(String.valueOf(start), Style.FAINT).padTo(4);
            for (int at = start, end = start; at < rowEnd; at = end) {
                while (end < rowEnd && owners[end].equals(owners[at])) {
                    end++;
                }
                boolean spare = owners[at].equals(padding);
                line.add(wall, Style.FAINT)
                        .add(" " + owners[at] + " (" + (end - at) + ") ", spare ? Style.FAINT : Style.CODE);
                line.fillTo(screen.plain() ? 0 : 4 + (end - start) * BYTE_WIDTH, spare ? "░" : " ", Style.FAINT);
            }
            screen.print(line.add(wall, Style.FAINT));
        }
    }

    private void listing(Chart.Listing listing) {
        for (Chart.Instructions block : listing.code()) {
            String text = String.join("; ", block.lines()) + ";";
            screen.hanging(
                    new Line().add(block.label(), Style.FAINT).padTo(4),
                    text.replaceAll("monitor\\w+", "`$0`"),
                    Style.PLAIN);
        }
        listing.handlers().forEach(handler -> screen.say(Style.FAINT, handler));
    }

    private void readers(Chart.Readers readers) {
        for (int i = 0; i < readers.inside() + readers.stopped().size(); i++) {
            Line line = new Line().add(say("picture.reader", i + 1) + "  ");
            screen.print(
                    i < readers.inside()
                            ? line.add("[ " + say("picture.inside") + " ]", Style.GOOD)
                            : line.add(readers.stopped().get(i - readers.inside()), Style.BAD));
        }
    }

    private void timeline(Chart.Timeline timeline) {
        List<Chart.Slice> slices = timeline.slices();
        int labels = Line.widest(Stream.of(say("picture.word"), say("picture.cpu"))) + 2;
        int merged = (slices.size() - 1) / (screen.width() - labels) + 1;
        int stretch = Math.max(1, (screen.width() - labels) / Math.max(1, slices.size()));
        Line word = new Line().add(say("picture.word")).padTo(labels);
        Line cpu = new Line().add(say("picture.cpu")).padTo(labels);
        for (int i = 0; i < slices.size(); i += merged) {
            Chart.Slice slice = slices.get(i);
            word.add((slice.fat() ? "F" : "t").repeat(stretch), slice.fat() ? Style.FAT : Style.THIN);
            char level = LEVELS.charAt((int) slice.cpuPercent() * (LEVELS.length() - 1) / 100);
            cpu.add(String.valueOf(level).repeat(stretch), Style.CHANGED);
        }
        screen.print(word);
        screen.print(cpu);
        screen.say(Style.FAINT, "picture.timeline", timeline.millis());
    }

    private String say(String key, Object... details) {
        return screen.texts().say(key, details);
    }
}
