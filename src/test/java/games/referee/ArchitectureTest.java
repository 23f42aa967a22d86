package games.referee;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import games.referee.api.Operations;
import games.referee.api.json.RecordShape;
import games.referee.api.json.Shape;
import games.referee.api.problem.Failure;
import games.referee.api.problem.Problem;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("games.referee");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            games.referee.rpsls              |
            games.referee.reversi            |
            games.referee.reversi.notation   | games.referee.reversi
            games.referee.reversi.retro      | games.referee.reversi
            games.referee.api..              | games.referee.rpsls games.referee.reversi.. com.fasterxml.jackson.. io.quarkus.runtime.annotations
            games.referee.lambda             | games.referee.api.. com.fasterxml.jackson.. io.quarkus.. io.smallrye.mutiny.. jakarta.. org.jboss.logmanager
            games.referee.http               | games.referee.api.. com.fasterxml.jackson.. jakarta.. io.vertx.. org.eclipse.microprofile.. io.smallrye.mutiny..
            """)
    void importsOnlyPointDown(String layer, String mayUse) {
        String allowed = layer + " java.. org.jspecify.annotations " + requireNonNullElse(mayUse, "");
        classes()
                .that()
                .resideInAPackage(layer)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed.strip().split(" ", -1))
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
                Operations.ALL.stream().flatMap(operation -> Stream.of(operation.request(), operation.answer())),
                Stream.of(RecordShape.of(Failure.class)));
        assertThat(roots.flatMap(ArchitectureTest::recordsIn).toList())
                .contains(Problem.class)
                .isSubsetOf(registered);
    }

    private static Stream<Class<?>> recordsIn(Shape shape) {
        if (shape instanceof RecordShape<?> record) {
            return Stream.concat(
                    Stream.of(record.type()), record.fields().stream().flatMap(field -> recordsIn(field.shape())));
        }
        return shape instanceof Shape.ListOf list ? recordsIn(list.item()) : Stream.empty();
    }
}
