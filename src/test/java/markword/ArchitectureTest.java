package markword;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import markword.goal.Solver;
import markword.lock.Forecast;
import markword.lock.StateMachine;
import markword.progress.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses GAME = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("markword");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text     | text
            header   | text
            lock     | header text
            script   | lock text
            goal     | program lock header text
            story    | program goal script lock header text
            jvm      | probe lock header text
            stage    | jvm lock header text
            program  | probe jvm lock header text
            dump     | lock text
            lab      | program probe jvm lock header text
            progress | jvm lock header text
            game     | program progress lab stage jvm story goal script lock header text
            check    | program game lab stage jvm story goal lock header text
            workshop | program check goal game progress lab stage jvm story script lock header text
            terminal | header text
            view     | terminal program dump check workshop game progress lab stage jvm story goal script lock header text
            play     | view terminal program game progress lab stage jvm story goal script lock header text
            cli      | play view terminal program dump check workshop game progress lab stage jvm story script lock header text
            """)
    void aPackageUsesOnlyThoseBelowIt(String name, String allowed) {
        List<String> ours = List.of((name + " " + allowed).split(" "));
        noClasses()
                .that()
                .resideInAPackage("markword." + name + "..")
                .should()
                .dependOnClassesThat(DescribedPredicate.describe(
                        "are in another package of the game",
                        type -> type.getPackageName().startsWith("markword.")
                                && !type.getName().matches("markword\\.probe\\.\\w*Protocol.*")
                                && !ours.contains(type.getPackageName().split("\\.")[1])))
                .check(GAME);
    }

    @ParameterizedTest
    @CsvSource({
        "org.jline.., terminal",
        "picocli.., cli",
        "org.snakeyaml.., story",
        "org.commonmark.., story",
        "me.bechberger.., dump",
        "org.apache.commons.compress.., jvm"
    })
    void aLibraryIsKnownToOnePackage(String library, String owner) {
        noClasses()
                .that()
                .resideOutsideOfPackage("markword." + owner + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(GAME);
    }

    @Test
    void onlyTheScorekeeperWritesProgress() {
        noClasses()
                .that()
                .resideOutsideOfPackage("markword.progress")
                .and()
                .doNotHaveFullyQualifiedName("markword.game.Scorekeeper")
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "adds to the log",
                        access -> access.getTargetOwner().isEquivalentTo(Progress.class)
                                && Set.of("add", "discover").contains(access.getName())))
                .check(GAME);
    }

    @Test
    void noViewOrLoopCallsTheStateMachine() {
        noClasses()
                .that()
                .resideInAnyPackage("markword.view..", "markword.play..", "markword.cli..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(StateMachine.class, Forecast.class, Solver.class)
                .check(GAME);
    }

    @Test
    void theProbeNeedsOnlyTheJdkJolGsonAndAsm() {
        classes()
                .that()
                .resideInAPackage("markword.probe..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "markword.probe..",
                        "java..",
                        "javax..",
                        "com.sun.management..",
                        "jdk.test.whitebox..",
                        "org.openjdk.jol..",
                        "com.google.gson..",
                        "org.objectweb.asm..",
                        "org.jspecify..")
                .check(GAME);
    }
}
