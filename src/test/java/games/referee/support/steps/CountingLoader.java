package games.referee.support.steps;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Loads its own copies of the product and its parsers, which count their {@link Steps}. */
final class CountingLoader extends ClassLoader {
    private static final List<String> COUNTED =
            List.of("games.referee.", "com.fasterxml.jackson.", "de.siegmar.fastcsv.");
    private static final List<String> SHARED = List.of(Steps.class.getName(), Scans.class.getName());

    CountingLoader() {
        super(CountingLoader.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (SHARED.contains(name) || COUNTED.stream().noneMatch(name::startsWith)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream original = getResourceAsStream(name.replace('.', '/') + ".class")) {
            byte[] counting = instrument(new ClassReader(original));
            return defineClass(name, counting, 0, counting.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private static byte[] instrument(ClassReader original) {
        // No change touches the stack, so the frames still hold.
        ClassWriter copy = new ClassWriter(0);
        ClassVisitor counting = new ClassVisitor(Opcodes.ASM9, copy) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                return new CountingMethod(super.visitMethod(access, name, descriptor, signature, exceptions));
            }
        };
        original.accept(counting, 0);
        return copy.toByteArray();
    }
}
