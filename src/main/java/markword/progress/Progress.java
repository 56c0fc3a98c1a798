package markword.progress;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import markword.lock.Concept;
import markword.text.Message;
import markword.text.TextFile;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;

/** What the player has done in one pack. Scores, the map and hand-ins are all worked out from its entries. */
public final class Progress {
    private final List<ProgressEvent> events = new ArrayList<>();
    private final Consumer<Message> warn;
    private @Nullable ProgressFile progressFile;

    private Progress(Consumer<Message> warn) {
        this.warn = warn;
    }

    /** For play. If it cannot be kept, play goes on and {@code warn} is told once. */
    public static Progress open(ProgressFile progressFile, Consumer<Message> warn) {
        Progress progress = new Progress(warn);
        try {
            ProgressFile.Contents contents = progressFile.read();
            progress.events.addAll(contents.events());
            if (contents.newer()) {
                warn.accept(Message.of("progress.not-saving", new UserError("progress.newer", progressFile.file())));
                return progress;
            }
            if (contents.damaged() || contents.version() < ProgressFile.VERSION) {
                progressFile.renew().ifPresent(copy -> warn.accept(Message.of("progress.set-aside", copy)));
            }
            progress.progressFile = progressFile;
        } catch (IOException e) {
            progress.giveUp(progressFile, e);
        }
        return progress;
    }

    /** For looking at. Nothing on disk changes. */
    public static Progress view(ProgressFile progressFile, Consumer<Message> warn) {
        try {
            ProgressFile.Contents contents = progressFile.read();
            if (contents.newer()) {
                throw new UserError("progress.newer", progressFile.file());
            }
            if (contents.damaged()) {
                warn.accept(Message.of("progress.damaged", progressFile.file()));
            }
            Progress progress = new Progress(warn);
            progress.events.addAll(contents.events());
            return progress;
        } catch (IOException e) {
            throw TextFile.trouble(progressFile.file().toString(), e);
        }
    }

    /** For a game that saves nothing. */
    public static Progress unsaved() {
        return new Progress(warning -> {});
    }

    public void add(ProgressEvent event) {
        events.add(event);
        ProgressFile open = progressFile;
        try {
            if (open != null) {
                open.append(event);
            }
        } catch (IOException e) {
            giveUp(requireNonNull(open), e);
        }
    }

    /** Adds an entry unless it is there already, and says whether it was new. */
    public boolean discover(ProgressEvent event) {
        boolean fresh = !events.contains(event);
        if (fresh) {
            add(event);
        }
        return fresh;
    }

    private void giveUp(ProgressFile failed, IOException e) {
        progressFile = null;
        warn.accept(
                Message.of("progress.not-saving", TextFile.trouble(failed.file().toString(), e)));
    }

    public boolean saving() {
        return progressFile != null;
    }

    public <T extends ProgressEvent> List<T> all(Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public Optional<ProgressEvent.Done> done(String chapter) {
        return all(ProgressEvent.Done.class).stream()
                .filter(done -> done.chapter().equals(chapter))
                .reduce((earlier, later) -> later);
    }

    public Optional<ProgressEvent.Solved> best(String chapter) {
        return all(ProgressEvent.Solved.class).stream()
                .filter(solved -> solved.chapter().equals(chapter))
                .min(Comparator.comparingInt(ProgressEvent.Solved::moves));
    }

    /** The levels of the hints that were read. Those read after the best game did not help with it. */
    public Set<Integer> hints(String chapter) {
        int best = best(chapter).map(events::indexOf).orElse(events.size());
        return all(ProgressEvent.Hinted.class).stream()
                .filter(hinted -> hinted.chapter().equals(chapter) && events.indexOf(hinted) < best)
                .map(ProgressEvent.Hinted::level)
                .collect(Collectors.toSet());
    }

    /** Whether the player has done anything in a chapter, beyond being shown its opening. */
    public boolean tried(String chapter) {
        return events.contains(new ProgressEvent.Tried(chapter))
                || done(chapter).isPresent()
                || !hints(chapter).isEmpty()
                || all(ProgressEvent.Predicted.class).stream()
                        .anyMatch(predicted -> predicted.chapter().equals(chapter));
    }

    public boolean hasTriedAny() {
        return events.stream()
                .anyMatch(event -> event instanceof ProgressEvent.Tried
                        || event instanceof ProgressEvent.Done
                        || event instanceof ProgressEvent.Hinted
                        || event instanceof ProgressEvent.Predicted);
    }

    public long countDone(List<String> chapters) {
        return chapters.stream().filter(chapter -> done(chapter).isPresent()).count();
    }

    public List<Nap> naps() {
        return all(ProgressEvent.Napped.class).stream()
                .map(ProgressEvent.Napped::nap)
                .distinct()
                .toList();
    }

    public Map<Concept, Long> mistakes() {
        return all(ProgressEvent.Predicted.class).stream()
                .filter(predicted -> !predicted.right())
                .collect(groupingBy(ProgressEvent.Predicted::concept, TreeMap::new, counting()));
    }

    /** Where the player stopped, or the next chapter after that which is not done. A side room comes up only if they stopped in it. */
    public Optional<String> resumeAt(List<String> chapters, List<String> sideRooms) {
        int last = all(ProgressEvent.Started.class).stream()
                .mapToInt(started -> chapters.indexOf(started.chapter()))
                .filter(index -> index >= 0)
                .reduce(0, (earlier, later) -> later);
        return Stream.concat(chapters.subList(last, chapters.size()).stream(), chapters.stream())
                .filter(chapter ->
                        done(chapter).isEmpty() && (!sideRooms.contains(chapter) || chapter.equals(chapters.get(last))))
                .findFirst();
    }
}
