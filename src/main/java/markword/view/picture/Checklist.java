package markword.view.picture;

import java.util.List;

/**
 * A goal as things to tick off.
 *
 * @param prose the chapter's own words for the whole of it, or "" if there is no goal
 * @param never what must not happen. An item is {@code met} once it has
 */
public record Checklist(String prose, boolean met, List<Item> items, List<Item> never) {
    public static final Checklist NONE = new Checklist("", false, List.of(), List.of());

    /** @param later whether it must come after the items before it */
    public record Item(String text, boolean met, boolean later) {}
}
