package markword.probe.schedule.runtime;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import markword.probe.Cells;

/** What a schedule needs besides its moves. Most need nothing. */
public final class Setup {
    /** For {@link IdentityHashes}. */
    final List<Integer> hashOrder;

    /** The inner points at which a thread stops, so that another can come in between. */
    public final Set<Long> stops = new LinkedHashSet<>();

    /** Chooses the inputs that can decide something. */
    public int seed;

    public Setup(List<Integer> hashOrder) {
        this.hashOrder = hashOrder;
    }

    public static long stop(int thread, int point) {
        return (long) thread << Integer.SIZE | point;
    }

    public static Setup read(Cells cells) {
        Setup setup = new Setup(new ArrayList<>());
        for (int i = cells.number(); i > 0; i--) {
            setup.hashOrder.add(cells.number());
        }
        for (int i = cells.number(); i > 0; i--) {
            setup.stops.add(stop(cells.number(), cells.number()));
        }
        setup.seed = cells.number();
        return setup;
    }

    public Cells.Builder writeTo(Cells.Builder line) {
        line.put(hashOrder.size());
        for (int rank : hashOrder) {
            line.put(rank);
        }
        line.put(stops.size());
        for (long stop : stops) {
            line.put(stop >>> Integer.SIZE).put((int) stop);
        }
        return line.put(seed);
    }

    public Setup copy() {
        Setup copy = new Setup(hashOrder);
        copy.stops.addAll(stops);
        copy.seed = seed;
        return copy;
    }
}
