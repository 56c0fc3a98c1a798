package markword.view.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import markword.game.MapLayout;
import markword.header.State;
import markword.terminal.Line;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.view.Canvas;
import markword.workshop.ClassMap;
import markword.workshop.ClassReport;
import markword.workshop.ReportTable;
import markword.workshop.ReportWording;

/** A class's results: who understood what, what to go over, and how the chapters went. */
public record ReportView(Screen screen, ReportWording wording) {
    private static final int WIDEST_NAME = 24;

    /** A heading, and a cell for each row. */
    private record Column(String heading, List<Line> cells) {
        int width() {
            return Math.max(
                            Line.columns(heading),
                            cells.stream().mapToInt(Line::width).max().orElse(0))
                    + 2;
        }
    }

    public void draw(ClassReport report) {
        screen.prose(wording.title(report), Style.STRONG);
        Stream.ofNullable(report.attendance())
                .flatMap(known -> wording.attendance(known).stream())
                .forEach(line -> screen.say(Style.CHANGED, line));
        table(ReportTable.scores(report, wording));
        screen.say(Style.FAINT, "report.score-key");
        screen.gap();
        List<ClassReport.Missed> missed = report.toGoOver();
        screen.say(Style.STRONG, missed.isEmpty() ? "report.no-mistakes" : "report.mistakes");
        for (ClassReport.Missed each : missed) {
            Line share = new Line()
                    .add(
                            "  "
                                    + screen.texts()
                                            .say("report.share", each.misses().size(), each.asked()) + "  ",
                            Style.CHANGED);
            Line indent = new Line().padTo(share.width());
            screen.hanging(share, wording.question(each), Style.PLAIN);
            screen.hanging(indent, wording.answers(each), Style.FAINT);
        }
        chapters(report);
        machine(ClassMap.of(report, wording.scoring()));
    }

    private void machine(ClassMap map) {
        if (map.roads().isEmpty()) {
            return;
        }
        screen.gap();
        screen.say(Style.STRONG, "report.machine");
        if (screen.plain()) {
            map.roads()
                    .forEach(road -> screen.say(
                            road.from() == road.to() ? "report.road-stays" : "report.road",
                            road.from(),
                            road.to(),
                            road));
            return;
        }
        Canvas canvas = new Canvas();
        for (State state : map.traits().states()) {
            MapLayout.Point corner = MapLayout.corner(state);
            canvas.box(
                    corner,
                    MapLayout.BOX_WIDTH,
                    MapLayout.height(state),
                    screen.texts().name(state),
                    Style.PLAIN);
            map.road(state, state)
                    .ifPresent(road -> canvas.write(
                            new MapLayout.Point(corner.x() + 2, corner.y() + 2), "= " + road, style(road)));
        }
        for (MapLayout.Arrow arrow : map.arrows()) {
            Optional<ClassMap.Road> road = map.road(arrow.from(), arrow.to());
            canvas.arrow(
                    arrow.points(),
                    road.map(asked -> asked.share() < 0.5 ? Canvas.Stroke.SOLID : Canvas.Stroke.HEAVY)
                            .orElse(Canvas.Stroke.DOTTED));
            road.ifPresent(asked -> canvas.write(arrow.label(), asked.toString(), style(asked)));
        }
        canvas.lines().forEach(screen::print);
        screen.say(Style.FAINT, "report.machine-key");
        if (map.roads().stream().anyMatch(road -> road.from() == road.to())) {
            screen.say(Style.FAINT, "report.stays-key");
        }
    }

    private static Style style(ClassMap.Road road) {
        return road.wrong() == 0 ? Style.GOOD : Style.BAD;
    }

    private void chapters(ClassReport report) {
        screen.gap();
        screen.say(Style.STRONG, "report.chapters");
        ReportTable table = ReportTable.chapters(report, wording);
        table(table);
        screen.gap();
        screen.flow(
                new Line(),
                table.columns().stream()
                        .map(column -> new Line().add(column.briefHeading() + " " + column.heading(), Style.FAINT))
                        .toList());
        screen.say(Style.FAINT, "report.key");
        screen.gap();
        List<ClassReport.Tally> troubles = report.troubles();
        screen.say(Style.STRONG, troubles.isEmpty() ? "report.nobody-stuck" : "report.troubles");
        troubles.forEach(tally -> screen.hanging(
                new Line().padTo(2),
                screen.texts().say("report.question", wording.title(tally.column()), wording.tally(tally)),
                Style.PLAIN));
    }

    /** The columns that do not fit go in a second table below. */
    private void table(ReportTable table) {
        List<String> names = table.names();
        List<Column> columns = table.columns().stream()
                .map(column -> new Column(
                        column.briefHeading(),
                        column.cells().stream().map(ReportView::cell).toList()))
                .toList();
        int indent = Math.min(WIDEST_NAME, Line.widest(names.stream())) + 2;
        List<Column> part = new ArrayList<>();
        for (Column column : columns) {
            if (!part.isEmpty()
                    && indent + part.stream().mapToInt(Column::width).sum() + column.width() > screen.width() + 2) {
                rows(names, part, indent);
                part.clear();
            }
            part.add(column);
        }
        rows(names, part, indent);
    }

    private void rows(List<String> names, List<Column> columns, int indent) {
        screen.gap();
        row(new Line(), columns, indent, column -> new Line().add(column.heading, Style.FAINT));
        for (int i = 0; i < names.size(); i++) {
            int index = i;
            Line name = new Line().add(names.get(i));
            if (name.width() >= indent) {
                screen.print(name);
                name = new Line();
            }
            row(name, columns, indent, column -> column.cells.get(index));
        }
    }

    private void row(Line row, List<Column> columns, int indent, Function<Column, Line> cell) {
        int at = indent;
        for (Column column : columns) {
            row.padTo(at).add(cell.apply(column));
            at += column.width();
        }
        screen.print(row);
    }

    private static Line cell(ReportTable.Cell cell) {
        Style style = switch (cell.tone()) {
            case NONE -> Style.FAINT;
            case GOOD -> Style.GOOD;
            case MIXED -> Style.CHANGED;
            case BAD -> Style.BAD;
        };
        return new Line().add(cell.brief() + (cell.tone() == ReportTable.Tone.NONE ? "" : cell.marks()), style);
    }
}
