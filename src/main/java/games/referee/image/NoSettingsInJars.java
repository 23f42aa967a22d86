package games.referee.image;

import com.oracle.svm.core.annotate.Substitute;
import com.oracle.svm.core.annotate.TargetClass;
import java.nio.file.Path;
import java.util.function.Function;

/** An image has no jars. That Quarkus could look for settings in one would bring the zip file system into it. */
@TargetClass(className = "io.smallrye.common.classloader.ClassPathUtils")
final class NoSettingsInJars {

    @Substitute
    @SuppressWarnings("unused") // GraalVM puts it in the place of the original.
    private static <R> R processAsJarPath(Path jar, String entry, Function<Path, R> reader) {
        throw new UnsupportedOperationException("A native image reads no settings from " + jar);
    }
}
