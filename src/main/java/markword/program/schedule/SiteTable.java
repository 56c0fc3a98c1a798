package markword.program.schedule;

import java.util.HashMap;
import java.util.Map;
import markword.probe.Cells;
import markword.program.rewrite.Code;
import markword.program.rewrite.Site;
import markword.program.rewrite.Sites;
import org.objectweb.asm.tree.AbstractInsnNode;

/** A scheduled program's sites, with what the child must know of each. */
final class SiteTable {
    record Info(String owner, String member, String descriptor, int flags, int key) {
        static final Info NOTHING = new Info("", "", "", 0, 0);
    }

    final Sites sites = new Sites();
    final CallOutline outline = new CallOutline(sites);
    private final Map<Integer, Info> infos = new HashMap<>();
    private final Map<String, Integer> keys = new HashMap<>();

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
}
