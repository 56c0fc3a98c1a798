package markword.program.watch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import markword.program.rewrite.Site;

/** Finds the objects that a program locks under two names. */
final class Aliases {
    private Aliases() {}

    /** Handing one lock to several classes is meant. Equal values, and two fields of one class, look like two locks. */
    static List<WatchFinding> of(Cast cast) {
        Map<List<WatchFinding.Alias>, WatchFinding> found = new LinkedHashMap<>();
        for (Cast.Lock lock : cast.locks()) {
            Map<String, Site> names = new LinkedHashMap<>();
            for (Site site : lock.usedAt) {
                boolean isField = site.origin() == Site.Origin.FIELD || site.origin() == Site.Origin.STATIC_FIELD;
                if (site.origin() == Site.Origin.LITERAL
                        || (isField && !site.name().contains("."))) {
                    names.putIfAbsent(site.qualified(), site);
                }
            }
            boolean allStatic = names.values().stream().allMatch(site -> site.origin() == Site.Origin.STATIC_FIELD);
            boolean oneClass =
                    names.values().stream().map(Site::inClass).distinct().count() == 1;
            if (names.size() > 1 && (!lock.value.isEmpty() || allStatic || oneClass)) {
                List<WatchFinding.Alias> aliases = names.values().stream()
                        .map(site -> new WatchFinding.Alias(oneClass ? site.name() : site.qualified(), site.line()))
                        .toList();
                found.putIfAbsent(aliases, new WatchFinding.TwoNames(aliases, lock.value));
            }
        }
        return List.copyOf(found.values());
    }
}
