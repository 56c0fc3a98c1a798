package markword.cli.context;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.BufferedWriter;
import java.io.File;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import markword.game.campaign.JvmSelector;
import markword.game.campaign.PlayerFiles;
import markword.jvm.Background;
import markword.jvm.Jdk;
import markword.jvm.JdkSearch;
import markword.jvm.Jdks;
import markword.jvm.PatchedJdk;
import markword.jvm.fetch.JavaFetch;
import markword.lab.LabId;
import markword.play.Session;
import markword.progress.Progress;
import markword.progress.ProgressFile;
import markword.script.MoveSource;
import markword.script.Script;
import markword.script.Words;
import markword.stage.StagePool;
import markword.story.Folder;
import markword.story.Pack;
import markword.terminal.Screen;
import markword.terminal.Style;
import markword.text.Message;
import markword.text.Spelling;
import markword.text.TextFile;
import markword.text.Texts;
import markword.text.UserError;
import markword.view.tools.PatchView;
import org.jspecify.annotations.Nullable;

/** What a command works with. Each thing is made when it is first asked for, since most commands need few of them. */
public final class CommandContext implements AutoCloseable {
    static final int LARGEST_SCRIPT = 4 * TextFile.MEGABYTE;

    public final Host host;
    public final Texts texts;
    public final Console console;
    public final StagePool stages = new StagePool();
    public final OutputStream stdout;

    private final BiConsumer<CommandContext, List<String>> commands;
    private final PrintWriter json;

    private @Nullable Jdks jdks;

    /** @param commands runs a command, given its words */
    public CommandContext(
            Host host, Texts texts, Console.Look look, BiConsumer<CommandContext, List<String>> commands) {
        this(host, texts, new Console(host, texts, look, new CheckedOutput(host.out())), commands);
    }

    private CommandContext(Host host, Texts texts, Console console, BiConsumer<CommandContext, List<String>> commands) {
        this.commands = commands;
        this.host = host;
        this.texts = texts;
        this.console = console;
        stdout = new CheckedOutput(host.out());
        json = writer(stdout, UTF_8);
    }

    public static PrintWriter writer(OutputStream stream, Charset charset) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, charset)));
    }

    /** Runs a command from a game's prompt. It has stages of its own, so that the game in hand stays as it is. */
    private void runAside(List<String> words) {
        CommandContext aside = new CommandContext(host, texts, console, commands);
        aside.jdks = jdks;
        try (aside.stages) {
            commands.accept(aside, words);
            aside.flush();
        }
    }

    public Screen screen() {
        return console.screen();
    }

    /** Text for another program to read: always UTF-8, with no colour and no wrapping. */
    public void emit(String line) {
        json.print(line + "\n");
    }

    public void emit(Record line) {
        emit(JsonOutput.line(line));
    }

    public void warn(UserError error) {
        warn(error.message());
    }

    public void warn(Message warning) {
        aside(Style.BAD, warning);
    }

    /** Something that was done for the user, and is no part of the command's result. */
    public void note(Message note) {
        aside(Style.FAINT, note);
    }

    private void aside(Style style, Message warning) {
        if (console.hasBoard()) {
            screen().say(style, warning);
            return;
        }
        try {
            flush();
        } finally {
            PrintWriter err = writer(host.err(), host.charset());
            err.println("markword: " + Spelling.printable(texts.say(warning)));
            err.flush();
        }
    }

    /** Finds the JDKs and loads the words of the moves, while the caller reads the story. */
    public void findJdksEarly(@Nullable String java) {
        CompletableFuture.runAsync(() -> jdks(java).defaults(), Background.THREADS)
                .thenRun(Words::parser);
    }

    public synchronized Jdks jdks(@Nullable String java) {
        if (jdks == null) {
            jdks = new Jdks(
                    JdkSearch.find(java == null ? null : TextFile.path(java), host.environment()),
                    host.folders().cache());
            if (java == null) {
                Jdk.at(JavaFetch.folder(host.folders().data())).ifPresent(jdks::add);
            }
        }
        return jdks;
    }

    public Pack pack(@Nullable String named) {
        return Pack.read(new PackFinder(this).folder(named), LabId.names());
    }

    public Pack story() {
        return Pack.read(Folder.STORY, LabId.names());
    }

    ProgressFile progressFile(Pack pack) {
        return new ProgressFile(host.folders()
                .progress((pack.isStory() ? "progress" : "progress-" + pack.id()) + ".jsonl", Path.of("")));
    }

    /** The player's progress, for looking at. */
    public Progress progress(Pack pack) {
        return Progress.view(progressFile(pack), this::warn);
    }

    public Session session(Pack pack, JvmSelector selector) {
        files().remember(pack);
        return session(pack, selector, openProgress(pack));
    }

    public Progress openProgress(Pack pack) {
        return Progress.open(progressFile(pack), warning -> screen().say(Style.BAD, warning));
    }

    public Session session(Pack pack, JvmSelector selector, Progress progress) {
        return new Session(
                new Session.Surroundings(screen(), console.openBoard(), stages, files(), this::runAside),
                pack,
                progress,
                selector);
    }

    public PlayerFiles files() {
        return new PlayerFiles(
                host.folders().data(),
                host.variable("VISUAL")
                        .or(() -> host.variable("EDITOR"))
                        .or(this::plainEditor)
                        .filter(editor -> host.terminal())
                        .orElse(null));
    }

    /** Only a person at a terminal is asked. A line that happens to be in a pipe is nobody's consent. */
    public void requireTrust(Pack pack, boolean given, boolean mayAsk) {
        if (files().trusts(pack) || new PackFinder(this).cameWithTheKit(pack)) {
            return;
        }
        if (!given && mayAsk && host.terminal()) {
            screen().say(Style.CHANGED, "trust.question", pack.id());
            flush();
            if (!Words.isYes(requireNonNullElse(console.keyboard().line("? "), ""))) {
                throw new UserError("trust.declined");
            }
        } else if (!given) {
            throw new UserError("trust.needed", pack.id());
        }
        try {
            files().trust(pack);
        } catch (UserError notRemembered) {
            warn(notRemembered);
        }
    }

    /** A file's text; a dash stands for standard input. */
    String read(String file, int limit) {
        return file.equals("-")
                ? TextFile.read(host.in(), name(file), limit)
                : TextFile.read(TextFile.path(file), file, limit);
    }

    public String readLog(String file, int limit) {
        return file.equals("-")
                ? TextFile.readLog(host.in(), name(file), limit)
                : TextFile.readLog(TextFile.path(file), file, limit);
    }

    /** Those of standard input come as they are typed. */
    public Iterator<String> lines(String file) {
        return file.equals("-")
                ? TextFile.lines(host.in(), name(file), LARGEST_SCRIPT)
                : read(file, LARGEST_SCRIPT).lines().iterator();
    }

    public MoveSource moves(String file) {
        return file.equals("-") ? new StdinScript(host.in(), name(file), this::flush) : script(file);
    }

    public static String name(String file) {
        return file.equals("-") ? "stdin" : file;
    }

    public Script script(String file) {
        return Script.parse(name(file), read(file, LARGEST_SCRIPT), Words.parser());
    }

    public void flush() {
        json.flush();
        console.flush();
    }

    @Override
    public void close() {
        console.closeBoard();
        flush();
        stages.close();
        console.close();
    }

    /** One that a player who has named none can get out of. */
    private Optional<String> plainEditor() {
        if (File.separatorChar == '\\') {
            return Optional.of("notepad");
        }
        return Stream.of(host.variable("PATH").orElse("").split(File.pathSeparator))
                .filter(folder -> new File(folder, "nano").canExecute())
                .findFirst()
                .map(folder -> "nano");
    }

    /** Rewrites the JDK's classes if that has yet to be done, and shows a person at a terminal how far it is. */
    public PatchedJdk prepared(PatchedJdk jdk, boolean json) {
        if (host.terminal() && !json) {
            PatchView.prepare(screen(), jdk);
        }
        return jdk;
    }
}
