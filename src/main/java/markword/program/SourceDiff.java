package markword.program;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.List;

/** What an edit changes. */
public final class SourceDiff {
    private SourceDiff() {}

    /** Each row starts with a minus, a plus or a space. A row of three dots stands between two changes. */
    public static List<String> rows(List<String> before, List<String> after, int context) {
        return UnifiedDiffUtils.generateUnifiedDiff("", "", before, DiffUtils.diff(before, after), context).stream()
                .skip(3)
                .map(row -> row.startsWith("@") ? " ..." : row)
                .toList();
    }
}
