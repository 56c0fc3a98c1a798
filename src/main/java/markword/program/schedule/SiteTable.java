package markword.program.schedule;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import markword.lock.ThreadId;
import markword.probe.Cells;
import markword.probe.ScheduleProtocol;
import markword.program.ClassFiles;
import markword.program.Program;
import markword.program.SourceLine;
import markword.program.rewrite.Code;
import markword.program.rewrite.Site;
import markword.program.rewrite.Sites;
import markword.text.Message;
import markword.text.UserError;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/** A scheduled program's sites, with what the child must know of each. */
final class SiteTable {
    record Info(String owner, String member, String descriptor, int flags, int key) {
        static final Info NOTHING = new Info("", "", "", 0, 0);

        /** As the program would spell it, if this is a call. */
        String call(String subject, @Nullable ThreadId other) {
            String type = ClassFiles.simpleName(owner);
            if (!descriptor.startsWith("(")) {
                return subject;
            } else if ((flags & ScheduleProtocol.HAS_RECEIVER) != 0) {
                return subject + "." + member + "()";
            }
            String argument = other == null ? subject : other.name();
            return (member.equals("<init>") ? "new " + type : type + "." + member) + "("
                    + (argument.equals(type) ? "" : argument) + ")";
        }
    }

    final Sites sites = new Sites();
    final CallOutline outline = new CallOutline(sites);

    /** Why a run that comes to a line is refused. */
    final Map<SourceLine, Message> refusals = new HashMap<>();

    private final Map<Integer, Info> infos = new HashMap<>();
    private final Map<String, Integer> keys = new HashMap<>();

    private final Program program;

    SiteTable(Program program) {
        this.program = program;
    }

    /** Reads {@code CLASS LINE}, as a stack trace has them. */
    SourceLine line(Cells cells) {
        return program.fileOf(cells.text().replace('.', '/')).line(cells.number());
    }

    int add(Site site, Info info) {
        int number = sites.add(site);
        infos.put(number, info);
        return number;
    }

    AbstractInsnNode push(Site site, Info info) {
        return Code.push(add(site, info));
    }

    /** A number for a field or a class, from one up. */
    int key(String name) {
        return keys.computeIfAbsent(name, unused -> keys.size() + 1);
    }

    Info info(int number) {
        return infos.getOrDefault(number, Info.NOTHING);
    }

    void writeTo(Cells.Builder line) {
        line.put(sites.count());
        for (int number = 0; number < sites.count(); number++) {
            Info info = info(number);
            line.put(info.owner)
                    .put(info.member)
                    .put(info.descriptor)
                    .put(info.flags)
                    .put(info.key);
        }
    }

    /** @throws UserError if the run was given up for something that cannot be controlled */
    void throwIfRefused(@Nullable Doubt doubt) {
        if (doubt != null && doubt.reason() == Doubt.Reason.REFUSED) {
            throw new UserError(requireNonNull(refusals.get(doubt.line())));
        }
    }
}
