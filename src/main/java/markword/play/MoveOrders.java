package markword.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import markword.game.Game;
import markword.game.puzzle.MoveRun;
import markword.game.puzzle.SecondGame;
import markword.game.tools.Comparison;
import markword.lock.Activity;
import markword.lock.Move;
import markword.lock.ObjectId;
import markword.lock.Roster;
import markword.lock.ThreadId;
import markword.lock.ThreadState;
import markword.lock.World;
import markword.script.PromptCommand;
import markword.script.Script;
import markword.script.Words;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Languages;
import markword.text.Named;
import markword.text.Spelling;
import markword.text.UserError;
import markword.text.UserFile;
import markword.view.HeaderView;
import markword.view.puzzle.LockTalk;
import markword.view.puzzle.OwnDumpView;
import markword.view.puzzle.TurnView;
import markword.view.tools.CompareView;

/** The orders that look at a game of the three threads. None of them changes it. */
final class MoveOrders {

    private final Session session;
    private final Screen screen;
    private final ChapterText text;
    private final MoveRun run;
    private final TurnView view;
    private final Set<String> talkedTo = new HashSet<>();

    MoveOrders(Session session, ChapterText text, MoveRun run, TurnView view) {
        this.session = session;
        this.text = text;
        this.run = run;
        this.view = view;
        screen = session.screen;
    }

    /** False for any other order. */
    boolean obey(PromptCommand.Given given) {
        Game game = run.game();
        LockTalk lockTalk = new LockTalk(screen, game.reading());
        switch (given.command()) {
            case LOOK -> {
                lockTalk.describe(lock(given.rest()));
                view.still(game, lock(given.rest()));
            }
            case INVENTORY -> {
                List<ObjectId> held = Roster.STORY.objects().stream()
                        .filter(lock -> game.world().lockState(lock).isOwnedBy(Roster.ME))
                        .toList();
                screen.say(held.isEmpty() ? "inventory.none" : "inventory.held", held);
                session.obey(given);
            }
            case BITS ->
                new HeaderView(screen)
                        .bits(view.name(lock(given.rest())), game.reading().word(lock(given.rest())));
            case WHY -> view.why(run.lastTurn().orElseThrow(() -> new UserError("undo.no-move")));
            case TALK -> talk(lockTalk, given.rest());
            case COMPARE -> {
                if (game.moves().isEmpty()) {
                    throw new UserError("undo.no-move");
                }
                new CompareView(screen).draw(Comparison.of(Script.of("", game.moves()), session.selector.jdks()));
            }
            case DUMP -> {
                new OwnDumpView(screen).draw(live().threadDump(), lockLines(game.world()), "", true);
                screen.say(Style.FAINT, "dump.puppets");
            }
            case SAVE ->
                save(given.file()
                        .orElseThrow(
                                () -> new UserError(session.progress.saving() ? "save.which" : "save.which-unsaved")));
            default -> {
                return false;
            }
        }
        return true;
    }

    /** A dump names what a thread is stopped at, and then its blocks from the innermost out. */
    private static Map<String, List<String>> lockLines(World world) {
        Map<String, List<String>> lines = new LinkedHashMap<>();
        for (ThreadId thread : world.roster().threads()) {
            ThreadState state = world.threadState(thread);
            List<ObjectId> objects = new ArrayList<>(state.blocks());
            if (state.on() != null && state.activity() != Activity.SPINNING) {
                objects.add(state.on());
            }
            Collections.reverse(objects);
            lines.put(thread.id(), Named.ids(objects));
        }
        return lines;
    }

    /** The object that is named among some words. "The door" and the like are the one in view. */
    private ObjectId lock(String words) {
        List<ObjectId> objects = Roster.STORY.objects();
        Optional<ObjectId> named = Words.longestNamed(objects, words);
        if (named.isEmpty() && Spelling.likely(words, Named.ids(objects)).isPresent()) {
            throw Spelling.unknown("prompt.no-object", words, Named.ids(objects));
        }
        return named.orElseGet(run::subject);
    }

    /** The chapter's own line comes first, and after it those that fit the moment. */
    private void talk(LockTalk lockTalk, String rest) {
        String named = Spelling.fold(rest).replaceFirst("^(to |with )?(the )?", "");
        boolean boss = named.isEmpty() || Languages.spellings("word.boss").contains(named);
        ThreadId whom = boss
                ? null
                : Words.meaning(Roster.STORY.threads(), named).orElseThrow(() -> new UserError("talk.nobody"));
        String key = "talk " + (whom == null ? "boss" : whom.id());
        boolean free = whom == null || run.game().reading().thread(whom).activity() == Activity.RUNNING;
        screen.prose(text.find(key)
                .filter(own -> free && talkedTo.add(key))
                .orElseGet(() -> whom == null ? lockTalk.talkToTheBoss() : lockTalk.talkTo(whom)));
    }

    private void save(Path path) {
        Game game = run.game();
        List<Move> moves = game.moves();
        int setup = run.step().setup().size();
        String head = "# " + view.jvm() + "\n";
        String body = Script.of("", moves.subList(0, setup)).text()
                + (setup == 0 ? "" : "# " + session.texts.say("save.setup-ends") + "\n")
                + Script.of("", moves.subList(setup, moves.size())).text();
        UserFile.of(path, head + body, false).write();
        screen.say("save.done", moves.size(), path, game.stage().jvm().profile().id());
    }

    /** A recording has no threads to dump, but the JVM beside it has. */
    private Game live() {
        return run.second()
                .filter(second -> second.keepsUp() && run.game().stage().label().recorded())
                .map(SecondGame::game)
                .orElse(run.game());
    }
}
