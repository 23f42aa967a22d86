package games.referee;

import static java.util.stream.Collectors.joining;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What a program can compile against in some packages. Each fact has a line of its own, so that an addition changes no other. */
final class PublicApi {
    private PublicApi() {}

    /** A package's subpackages are not part of it. */
    static List<String> of(List<String> packages) {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages(packages).stream()
                        .filter(type -> packages.contains(type.getPackageName()))
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(PublicApi::isVisible)
                        .flatMap(type -> factsOf(type)
                                .map(fact -> type.getName() + ": " + fact.replace(type.getName() + ".", "")))
                        .map(line -> line.replaceAll("games\\.referee\\.|java\\.(lang|util)\\.|public ", ""))
                        .sorted()
                        .toList();
    }

    private static boolean isVisible(Class<?> type) {
        return isVisible(type.getModifiers())
                && (type.getDeclaringClass() == null || isVisible(type.getDeclaringClass()));
    }

    private static boolean isVisible(Member member) {
        return isVisible(member.getModifiers()) && !member.isSynthetic();
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static Stream<String> factsOf(Class<?> type) {
        return Stream.of(
                        Stream.of(kindOf(type)),
                        Stream.concat(Stream.of(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                                .filter(parent -> parent != null && !Objects.equals(parent, Object.class))
                                .map(parent -> "is a " + parent.getTypeName()),
                        Stream.of(type.getDeclaredFields())
                                .filter(PublicApi::isVisible)
                                .map(Field::toGenericString),
                        Stream.concat(Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                                .filter(PublicApi::isVisible)
                                .filter(member -> !List.of("equals", "hashCode", "toString")
                                        .contains(member.getName()))
                                .map(Executable::toGenericString))
                .flatMap(facts -> facts);
    }

    /** Not {@link Class#toGenericString}, which differs between JDKs. */
    private static String kindOf(Class<?> type) {
        if (type.isEnum()) {
            return "enum";
        }
        String parameters =
                Stream.of(type.getTypeParameters()).map(Type::getTypeName).collect(joining(", "));
        return ((type.isSealed() ? "sealed " : "")
                        + Modifier.toString(type.getModifiers())
                        + (type.isRecord() ? " record" : type.isInterface() ? "" : " class"))
                + (parameters.isEmpty() ? "" : " <" + parameters + ">");
    }
}
