package games.referee.image;

import org.graalvm.nativeimage.ImageSingletons;
import org.graalvm.nativeimage.hosted.Feature;

/**
 * Has the image ask the system for its heap piece by piece. By default it reserves 32 GiB of addresses before any code
 * of ours runs, and so cannot start under a judge's {@code ulimit -v}. A smaller reservation would be fixed when the
 * image is built, and would then be too large for some judges and too small for some files.
 *
 * <p>GraalVM has both ways, but its option to choose between them is deprecated and also changes how the image is
 * loaded. So this step of the build picks one by name.
 */
public final class HeapOnDemand implements Feature {
    private static final String CORE = "com.oracle.svm.core.";

    @Override
    public void duringSetup(DuringSetupAccess access) {
        try {
            if (referenceBytes() == Long.BYTES) {
                provide(
                        Class.forName(CORE + "os.CommittedMemoryProvider"),
                        Class.forName(CORE + "os.OSCommittedMemoryProvider"));
            } else {
                warn("it compresses references, which needs the heap in one piece");
            }
        } catch (ReflectiveOperationException e) {
            warn(e.toString());
        }
    }

    private static int referenceBytes() throws ReflectiveOperationException {
        Class<?> layout = Class.forName(CORE + "config.ObjectLayout");
        return (int) layout.getMethod("getReferenceSize").invoke(ImageSingletons.lookup(layout));
    }

    private static <T> void provide(Class<T> service, Class<?> provider) throws ReflectiveOperationException {
        ImageSingletons.add(service, service.cast(provider.getConstructor().newInstance()));
    }

    private static void warn(String cause) {
        System.err.println("Warning: under ulimit -v, this image will need -XX:ReservedAddressSpaceSize, because"
                + " this GraalVM cannot take its heap on demand: " + cause);
    }
}
