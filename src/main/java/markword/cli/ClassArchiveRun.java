package markword.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import markword.cli.context.CommandContext;
import markword.cli.context.Console;
import markword.cli.context.Host;
import markword.cli.context.Subcommand;
import markword.jvm.Flags;
import markword.jvm.JdkSearch;
import markword.program.JavaSource;
import markword.program.Javac;
import markword.program.schedule.Hunt;
import markword.terminal.JLineKeyboard;
import markword.text.Languages;
import markword.text.Texts;
import markword.text.UserError;

/** Plays a little of everything, unseen, so that the launcher can archive the classes that a real start will need. */
public final class ClassArchiveRun {
    private static final String MOVES =
            "1\nundo\nenter\nlook\nmap\nhint\nexit\n1\nrival enter\nspin\ngiveup\n1\n\n\nenter\nrival enter\n";

    private static final String ON_THE_BOARD = "1\rexit\r1\rhint\rundo\rcompete\rquit\r";
    private static final String PROGRAM = """
            class Demo {
                static int count;
                static synchronized void add() { count++; }
                public static void main(String[] args) throws Exception {
                    Thread other = new Thread(Demo::add);
                    other.start();
                    add();
                    other.join();
                    System.out.println(count);
                }
            }""";

    private ClassArchiveRun() {}

    /** @param args a scratch folder to keep progress in; then {@code --brief}, where starting a child is slow */
    public static void main(String[] args) throws IOException {
        String program = Files.writeString(
                        Files.createDirectories(Path.of(args[0])).resolve("Demo.java"), PROGRAM)
                .toString();
        Map<String, String> environment =
                Map.of("MARKWORD_HOME", args[0], "MARKWORD_JDKS", System.getProperty("java.home"));
        List<List<String>> commands = List.of(
                List.of("run", "--json", "-"),
                List.of("run", "-"),
                List.of("watch", program),
                List.of("watch", "--json", program),
                List.of("hunt", "--json", args[0]),
                List.of("play", "door"),
                List.of("play", "--lang", "zh-Hans"));
        for (List<String> command : commands.subList(args.length > 1 ? commands.size() - 1 : 0, commands.size())) {
            String input = command.get(0).equals("run") ? "compete\nrival hash\n" : MOVES;
            Main.run(
                    new Host(
                            environment,
                            new ByteArrayInputStream(input.getBytes(UTF_8)),
                            OutputStream.nullOutputStream(),
                            OutputStream.nullOutputStream(),
                            false,
                            UTF_8),
                    command.toArray(String[]::new));
        }
        if (args.length == 1) {
            rehearseScheduling(program);
        }
        Host.system().folders();
        JdkSearch.find(null, Map.of());
        Host terminal = new Host(
                environment,
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                true,
                UTF_8);
        try (CommandContext context =
                new CommandContext(terminal, new Texts(Languages.FIRST), Console.Look.BOARD, Main::dispatch)) {
            context.console.playOn(() -> JLineKeyboard.unseen(ON_THE_BOARD));
            Main.dispatch(context, List.of("play", "door"));
        }
        System.exit(Subcommand.DONE);
    }

    /** Without a child, which would have to wait for the JDK's classes to be rewritten. */
    private static void rehearseScheduling(String file) throws IOException {
        try (Javac javac = new Javac(JdkSearch.own());
                JarFile jar = new JarFile(Flags.location(Main.class).toFile())) {
            Hunt.rehearse(javac.compile(JavaSource.read(file, null), List.of(), Javac.FOR_SCHEDULING));
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().matches("markword/(program/schedule|view|play|game|cli/tools)/.*class")) {
                    Class.forName(entry.getName().replace(".class", "").replace('/', '.'));
                }
            }
        } catch (ClassNotFoundException | UserError noCompiler) {
            return;
        }
    }
}
