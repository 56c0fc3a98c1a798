package markword.cli.tools;

import static java.util.stream.Collectors.joining;

import com.google.gson.annotations.SerializedName;
import java.io.File;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import markword.cli.context.CommandContext;
import markword.cli.context.JsonOutput;
import markword.cli.context.Subcommand;
import markword.dump.Diagnosis;
import markword.dump.DumpScanner;
import markword.dump.ForeignText;
import markword.dump.ThreadDump;
import markword.game.tools.ExplainedWord;
import markword.header.Layout;
import markword.header.MarkWord;
import markword.header.State;
import markword.header.paste.Paste;
import markword.header.paste.PastedWord;
import markword.header.paste.WordRelation;
import markword.jvm.Jdk;
import markword.jvm.JdkSearch;
import markword.jvm.Jvm;
import markword.jvm.RunningJvm;
import markword.text.InputTooLarge;
import markword.text.Message;
import markword.text.Spelling;
import markword.text.TextFamily;
import markword.text.TextFile;
import markword.text.UserError;
import markword.view.tools.DecodeView;
import markword.view.tools.DumpView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

public final class DecodeCommand extends Subcommand {
    private static final int LARGEST_PASTE = TextFile.MEGABYTE;
    private static final String PID = "[1-9]\\d{0,9}";
    private static final int MOST_WORDS = 1_000;

    private static final TextFamily<Paste.Trouble> TROUBLES = TextFamily.of("decode.%s", Paste.Trouble.values());

    private static final TextFamily<ForeignText> FOREIGN = TextFamily.of("decode.foreign.%s", ForeignText.values());

    record ReadingJson(
            String mark,
            State state,
            @Nullable String hash,
            @Nullable Integer age,
            Layout layout,
            List<Layout> layouts,
            List<String> wrongInCaption) {}

    record PastedJson(
            String mark,
            int line,
            PastedWord.@Nullable Doubt doubt,
            @SerializedName("class") @Nullable String type,
            @Nullable WordRelation sinceLast,
            List<ReadingJson> readings) {}

    @Parameters(paramLabel = "WORD... | FILE | -", descriptionKey = "option.paste")
    List<String> words = new ArrayList<>();

    @Option(names = "--pid", paramLabel = "N", descriptionKey = "option.pid")
    @Nullable
    String pid;

    @Option(names = "--jdk", paramLabel = "N", descriptionKey = "option.jdk")
    @Nullable
    String jdk;

    @Option(names = "--jvm", paramLabel = "PROFILE", descriptionKey = "option.decode-jvm")
    @Nullable
    String profile;

    @Mixin
    Format format = new Format();

    @Override
    public int run(CommandContext context) {
        List<Layout> allowed = allowed();
        if (pid != null) {
            explain(context, List.of(attach(context, pid)));
            return DONE;
        }
        pointToPid(context);
        String text = text(context);
        List<ThreadDump> dumps = DumpScanner.scan(text);
        if (dumps.isEmpty()) {
            refuseWhatIsNoPaste(text);
            explainWords(context, new Paste(text), allowed);
        } else {
            explain(context, dumps.stream().map(Diagnosis::of).toList());
        }
        // A program's output may have JOL's rows as well as a dump.
        if (!dumps.isEmpty() && text.length() <= LARGEST_PASTE && text.contains("(object header")) {
            Paste paste = new Paste(text);
            if (!paste.words().isEmpty()) {
                explainWords(context, paste, allowed);
            }
        }
        return DONE;
    }

    private void explain(CommandContext context, List<Diagnosis> dumps) {
        if (format.json) {
            dumps.forEach(dump -> context.emit(DumpJson.of(dump)));
        } else {
            new DumpView(context.screen()).draw(dumps);
        }
    }

    /** Thread.print shows the most of platform threads. The other form is tried where virtual ones are missing from it. */
    private Diagnosis attach(CommandContext context, String number) {
        if (!words.isEmpty() || !number.matches(PID)) {
            throw new UserError("pid.usage");
        }
        RunningJvm jvm = RunningJvm.require(Long.parseLong(number));
        List<Jdk> installed = JdkSearch.find(null, context.host.environment());
        String printed = jvm.threadPrint(installed);
        Diagnosis platform = diagnose(printed)
                .orElseThrow(() -> new UserError(
                        "pid.failed",
                        number,
                        printed.lines().skip(1).findFirst().orElse("")));
        if (platform.verdict() == Diagnosis.Verdict.DEADLOCK
                || !platform.gaps().contains(Diagnosis.Gap.VIRTUAL_THREADS)) {
            return platform;
        }
        return diagnose(jvm.everyThread(installed))
                .filter(every -> !every.gaps().contains(Diagnosis.Gap.NO_STATES))
                .orElse(platform);
    }

    private static Optional<Diagnosis> diagnose(String text) {
        return DumpScanner.scan(text).stream().findFirst().map(Diagnosis::of);
    }

    private void refuseWhatIsNoPaste(String text) {
        ForeignText.of(text).ifPresent(kind -> {
            throw new UserError(FOREIGN.of(kind));
        });
        boolean hasStrayBytes = text.indexOf(0) >= 0 || text.indexOf('\ufffd') >= 0;
        if (text.length() > LARGEST_PASTE) {
            throw new InputTooLarge("decode.too-long", LARGEST_PASTE / 1024);
        }
        if (hasStrayBytes && new Paste(text).words().isEmpty()) {
            throw new TextFile.WrongEncoding(CommandContext.name(words.isEmpty() ? "-" : words.get(0)));
        }
    }

    private void pointToPid(CommandContext context) {
        if (words.size() == 1
                && words.get(0).matches(PID)
                && RunningJvm.find(Long.parseLong(words.get(0))).isPresent()) {
            context.warn(Message.of("pid.perhaps", words.get(0)));
        }
    }

    private void explainWords(CommandContext context, Paste paste, List<Layout> allowed) {
        if (paste.words().isEmpty() || paste.words().size() > MOST_WORDS) {
            throw paste.words().isEmpty()
                    ? new UserError(TROUBLES.of(paste.trouble()))
                    : new UserError("decode.too-many", MOST_WORDS);
        }
        if (paste.words().stream()
                .allMatch(word -> paste.interpretations(word, allowed).isEmpty())) {
            PastedWord first = paste.words().get(0);
            throw new UserError(
                    paste.interpretations(first, List.of(Layout.values())).isEmpty()
                            ? "decode.no-fit"
                            : "decode.other-jdk",
                    context.texts.say("decode.word", 1, first.line()),
                    new MarkWord(first.bits(), Layout.CLASSIC).hex());
        }
        List<ExplainedWord> explained = ExplainedWord.of(paste, allowed);
        if (format.json) {
            explained.forEach(word -> context.emit(json(word)));
        } else {
            new DecodeView(context.screen()).draw(explained);
        }
    }

    private static PastedJson json(ExplainedWord explained) {
        PastedWord pasted = explained.pasted();
        List<ReadingJson> readings = new ArrayList<>();
        for (Paste.Interpretation reading : explained.interpretations()) {
            MarkWord word = reading.word();
            readings.add(new ReadingJson(
                    word.hex(),
                    word.state(),
                    JsonOutput.hex(word.hash()),
                    word.age(),
                    word.layout(),
                    reading.layouts(),
                    Paste.wrongCaptions(pasted, word)));
        }
        String mark = new MarkWord(pasted.bits(), pasted.width() == 32 ? Layout.BITS_32 : Layout.CLASSIC).hex();
        return new PastedJson(
                mark,
                pasted.line(),
                pasted.doubt(),
                explained.object().type(),
                explained.relation().orElse(null),
                readings);
    }

    private String text(CommandContext context) {
        if (words.isEmpty() && context.host.terminal()) {
            context.warn(Message.of("decode.paste-now"));
        }
        if (words.isEmpty()) {
            return context.readLog("-", DumpScanner.LARGEST);
        }
        String only = words.size() == 1 ? words.get(0) : "";
        boolean looksLikeFile = only.matches("[^\\s()]*[/\\\\.][^\\s()]*");
        if (only.equals("-") || looksLikeFile || (!only.isEmpty() && new File(only).exists())) {
            return context.readLog(only, DumpScanner.LARGEST);
        }
        // On a command line a number needs no label to be a word, unless the numbers are the bytes of one.
        List<String> typed = words.stream().map(Spelling::fold).toList();
        boolean bytes =
                typed.size() >= 4 && typed.stream().allMatch(word -> word.matches("[0-9a-f]{2}|[01]{8}|[01]{4}"));
        boolean numbers =
                typed.stream().allMatch(word -> word.matches("((0x)?[0-9a-f_]{1,19}|0b[01_]{1,80}),?")) && !bytes;
        return numbers ? typed.stream().map(DecodeCommand::labelled).collect(joining("\n")) : String.join(" ", words);
    }

    private static String labelled(String typed) {
        String number = typed.replace(",", "");
        if (number.matches("[01]{2,15}")) {
            throw new UserError("decode.bits-or-hex", number);
        }
        if (number.matches("0b[01_]+") && number.length() != 16) {
            return "mark 0x" + new BigInteger("0" + number.substring(2).replace("_", ""), 2).toString(16);
        }
        // Hex of that length nearly always has a letter in it, or leading zeros.
        if (number.matches("[1-9]\\d{8,18}")) {
            throw new UserError("decode.number-base", number, "0x" + Long.toHexString(Long.parseUnsignedLong(number)));
        }
        return "mark " + (number.startsWith("0x") ? "" : "0x") + number;
    }

    private List<Layout> allowed() {
        List<Layout> allowed = new ArrayList<>(List.of(Layout.values()));
        if (jdk != null) {
            int feature = jdk.matches("(1\\.)?\\d{1,3}([._u+-].*)?") ? Jvm.feature(jdk) : 0;
            if (feature < 6) {
                throw new UserError("decode.bad-jdk", Spelling.brief(jdk));
            }
            allowed.retainAll(Layout.of(feature));
        }
        Optional.ofNullable(Jvms.profile(profile)).ifPresent(asked -> allowed.retainAll(asked.layouts()));
        if (allowed.isEmpty()) {
            throw new UserError("decode.no-such-jvm", String.valueOf(jdk), String.valueOf(profile));
        }
        return allowed;
    }
}
