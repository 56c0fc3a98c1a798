package markword.game.puzzle;

import java.util.List;
import java.util.stream.Stream;
import markword.game.Turn;
import markword.lock.Activity;
import markword.lock.ObjectId;
import markword.lock.Roster;
import markword.lock.ThreadState;
import markword.lock.WorldChange;
import markword.program.schedule.Position;
import markword.progress.Nap;

/** What counts as each kind of nap. */
final class NapRules {
    private NapRules() {}

    static List<Nap> taken(Turn turn) {
        return turn.changes().stream()
                .flatMap(change -> Stream.of(Nap.values()).filter(nap -> taken(nap, change)))
                .distinct()
                .toList();
    }

    private static boolean taken(Nap nap, WorldChange change) {
        ThreadState me = change.now().threadState(Roster.ME);
        Activity was = change.before().threadState(Roster.ME).activity();
        ObjectId on = me.on();
        boolean blocked = me.activity() == Activity.BLOCKED;
        return switch (nap) {
            case BENCH -> blocked && was == Activity.RUNNING;
            case DIZZY -> blocked && was == Activity.SPINNING;
            case WAITING_ROOM -> me.activity() == Activity.WAITING;
            case ENCORE -> me.owed() == ThreadState.Return.NOTIFIED;
            case RUDE -> me.owed() == ThreadState.Return.INTERRUPTED;
            case DESK -> me.activity() == Activity.SLEEPING && me.blocks().isEmpty();
            case LOCKED_IN -> me.activity() == Activity.SLEEPING && !me.blocks().isEmpty();
            case UPSTAIRS -> blocked && Roster.CLASS.equals(on);
            case COMPANY ->
                blocked && on != null && change.now().who(Activity.BLOCKED, on).size() > 1;
            case ETERNAL -> change.now().deadlocked(Roster.ME);
        };
    }

    /** Those that I am taking in a program. */
    static List<Nap> taken(Position position) {
        Position.ThreadAt me = position.find(Roster.ME).orElse(null);
        Position.MonitorAt at = me == null
                ? null
                : position.monitors().get(new ObjectId(me.next().subject()));
        if (me == null || at == null) {
            return List.of();
        }
        boolean blocked = me.status() == Position.Status.BLOCKED;
        return Stream.of(Nap.values())
                .filter(nap -> switch (nap) {
                    case BENCH -> blocked && me.next().step() == Position.Step.ENTER;
                    case WAITING_ROOM -> me.status() == Position.Status.WAITING;
                    case ENCORE -> blocked && me.next().step() == Position.Step.WAKE;
                    case UPSTAIRS -> blocked && new ObjectId(me.next().subject()).isClass();
                    case COMPANY -> blocked && at.blocked().size() > 1;
                    case ETERNAL -> blocked && position.ending() == Position.Ending.DEADLOCK;
                    case DIZZY, RUDE, DESK, LOCKED_IN -> false;
                })
                .toList();
    }
}
