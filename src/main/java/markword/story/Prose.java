package markword.story;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import markword.lock.Profile;

/** One chapter's words in one language. */
public record Prose(String file, String title, List<Section> sections) {
    /**
     * @param profiles those that it is written for; if empty, the rest
     * @param choices the items of a numbered list
     */
    public record Section(String key, List<Profile> profiles, String text, List<String> choices, int line) {
        /** What may be typed in place of each choice's number. */
        public List<String> letters() {
            return Lettering.letters(choices.size());
        }

        public String heading() {
            return profiles.isEmpty()
                    ? key
                    : key + " (" + profiles.stream().map(Profile::id).collect(joining(", ")) + ")";
        }
    }

    public Optional<Section> section(String key, Profile profile) {
        return sections.stream()
                .filter(section ->
                        section.key.equals(key) && (section.profiles.isEmpty() || section.profiles.contains(profile)))
                .max(Comparator.comparingInt(section -> section.profiles.size()));
    }

    public Optional<String> find(String key, Profile profile) {
        return section(key, profile).map(Section::text);
    }

    /** A section that loading has found to be there. */
    public String text(String key, Profile profile) {
        return find(key, profile).orElseThrow();
    }
}
