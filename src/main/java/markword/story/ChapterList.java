package markword.story;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import markword.text.Spelling;

/** Adds a chapter to the list in a {@code pack.yaml}, and leaves the rest of the file, with its comments, as it is. */
public final class ChapterList {
    private ChapterList() {}

    /** The file's new text. */
    public static String with(Folder pack, String chapter) {
        YamlNode list = YamlNode.read(pack, Pack.FILE).fields(Pack.KEYS).need("chapters");
        YamlNode last = list.items().get(list.items().size() - 1);
        List<String> lines = new ArrayList<>(pack.require(Pack.FILE).lines().toList());
        String line = lines.get(last.line() - 1);
        String item = Pattern.quote(last.text());
        if (!Spelling.plain(line).matches("-\\s.*")) {
            boolean single = list.items().get(0).equals(list);
            lines.set(
                    last.line() - 1,
                    line.replaceFirst(
                            "^([^#]*[^\\w\"'#-]|)([\"']?" + item + "[\"']?)(?![\\w-])",
                            single ? "$1[$2, " + chapter + "]" : "$1$2, " + chapter));
        } else {
            lines.add(last.line(), line.replaceFirst("(\\S\\s+).*", "$1" + chapter));
        }
        return String.join("\n", lines) + "\n";
    }
}
