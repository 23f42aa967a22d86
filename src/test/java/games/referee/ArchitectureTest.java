package games.referee;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import games.referee.api.Judge;
import games.referee.api.core.Answer;
import games.referee.api.core.json.ListOf;
import games.referee.api.core.json.RecordShape;
import games.referee.api.core.json.Shape;
import games.referee.api.core.problem.Problem;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("games.referee");

    /** Each package, and what it may import besides the JDK. A name with {@code ..} includes those below it. */
    private static final String LAYOUT = """
            ~                 | ~.cli io.quarkus.runtime..
            ~.image           | org.graalvm.nativeimage.. com.oracle.svm.core.annotate io.quarkus.runtime io.smallrye.config org.apache.commons.compress.archivers.zip
            ~.dev             | io.quarkus.. io.vertx.. jakarta.. org.eclipse.microprofile.config.inject
            ~.cli             | ~.api ~.api.core.. ~.gtp ~.text com.fasterxml.jackson.. io.quarkus.runtime.. org.eclipse.microprofile.config
            ~.gtp             | ~.api.core.. ~.reversi ~.reversi.engine ~.text io.quarkus.runtime.annotations
            ~.lambda          | ~.api ~.api.core.. ~.text com.fasterxml.jackson.. io.quarkus.. io.smallrye.mutiny.. jakarta.. org.jboss.logmanager org.eclipse.microprofile.config com.amazonaws.services.lambda.runtime
            ~.http            | ~.api ~.api.core.. com.fasterxml.jackson.. jakarta.. io.vertx.. io.netty.. io.quarkus.runtime io.quarkus.vertx.http.runtime.filters org.eclipse.microprofile.. io.smallrye.mutiny..
            ~.api             | ~.api.core.. ~.api.rpsls ~.api.reversi
            ~.api.rpsls       | ~.api.core.. ~.rpsls ~.text io.quarkus.runtime.annotations
            ~.api.reversi     | ~.api.core.. ~.reversi.. ~.text ~.time io.quarkus.runtime.annotations
            ~.api.core..      | ~.text ~.time com.fasterxml.jackson.. io.quarkus.runtime.annotations
            ~.reversi.notation | ~.reversi ~.reversi.record ~.reversi.reading ~.reversi.diagram ~.reversi.format ~.reversi.typed ~.reversi.table ~.reversi.writing ~.text
            ~.reversi.writing | ~.reversi ~.reversi.engine ~.reversi.format ~.reversi.record ~.reversi.reading ~.reversi.diagram ~.reversi.table ~.text
            ~.reversi.typed   | ~.reversi ~.reversi.record ~.reversi.reading ~.reversi.diagram ~.reversi.format ~.reversi.table ~.reversi.sheet ~.text
            ~.reversi.sheet   | ~.reversi ~.reversi.record ~.reversi.reading ~.reversi.diagram ~.text
            ~.reversi.table   | ~.reversi ~.reversi.record ~.reversi.reading ~.reversi.diagram ~.text de.siegmar.fastcsv.. org.dhatim.fastexcel.reader com.fasterxml.aalto.stax javax.xml.stream
            ~.reversi.format  | ~.reversi ~.reversi.record ~.reversi.reading ~.reversi.diagram ~.text com.fasterxml.jackson.. org.apache.commons.compress..
            ~.reversi.diagram | ~.reversi ~.reversi.record ~.reversi.reading ~.text
            ~.reversi.reading | ~.reversi ~.reversi.record ~.text
            ~.reversi.season  | ~.reversi ~.reversi.record ~.text
            ~.reversi.record  | ~.reversi ~.text
            ~.reversi.picture | ~.reversi ~.text
            ~.reversi.repair  | ~.reversi ~.reversi.engine ~.time
            ~.reversi.retro   | ~.reversi ~.reversi.pattern ~.time
            ~.reversi.engine  | ~.reversi ~.reversi.pattern ~.time
            ~.reversi.pattern | ~.reversi
            ~.reversi         |
            ~.rpsls           |
            ~.text            | org.apache.commons.io..
            ~.time            |
            """;

    static Stream<List<String>> layers() {
        return LAYOUT.replace("~", "games.referee").lines().map(line -> List.of(line.split("[ |]+")));
    }

    @ParameterizedTest
    @MethodSource("layers")
    void importsOnlyPointDown(List<String> layerAndImports) {
        String[] allowed = Stream.concat(layerAndImports.stream(), Stream.of("java..", "org.jspecify.annotations"))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage(layerAndImports.get(0))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(PRODUCT);
    }

    @Test
    void everyPackageIsInTheLayout() {
        classes()
                .should()
                .resideInAnyPackage(layers().map(layer -> layer.get(0)).toArray(String[]::new))
                .check(PRODUCT);
    }

    @Test
    void everyRecordOnTheWireIsRegisteredForNativeReflection() {
        Set<Class<?>> registered = new HashSet<>();
        PRODUCT.stream()
                .filter(type -> type.isAnnotatedWith(RegisterForReflection.class))
                .forEach(type -> {
                    Class<?>[] targets = type.reflect()
                            .getAnnotation(RegisterForReflection.class)
                            .targets();
                    registered.addAll(targets.length == 0 ? List.of(type.reflect()) : List.of(targets));
                });
        Stream<Shape> roots = Stream.concat(
                Stream.of(Judge.values())
                        .flatMap(judge -> judge.function().operations().stream())
                        .flatMap(operation -> Stream.of(operation.request(), operation.answer())),
                Stream.of(Answer.FAILURE));
        assertThat(roots.flatMap(ArchitectureTest::recordsIn).toList())
                .contains(Problem.class)
                .isSubsetOf(registered);
    }

    private static Stream<Class<?>> recordsIn(Shape shape) {
        if (shape instanceof RecordShape<?> record) {
            return Stream.concat(
                    Stream.of(record.type()), record.fields().stream().flatMap(field -> recordsIn(field.shape())));
        }
        return shape instanceof ListOf list ? recordsIn(list.item()) : Stream.empty();
    }
}
