package games.referee.support.steps;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites one method to count its entry and its backward jumps, and to call {@link Scans} in place of the JDK. */
final class CountingMethod extends MethodVisitor {
    private static final String SCANS = Type.getInternalName(Scans.class);
    private static final Set<String> STAND_INS = Stream.of(Scans.class.getDeclaredMethods())
            .map(method -> method.getName() + Type.getMethodDescriptor(method))
            .collect(toSet());

    private final Set<Label> passed = new HashSet<>();

    CountingMethod(MethodVisitor copy) {
        super(Opcodes.ASM9, copy);
    }

    @Override
    public void visitCode() {
        super.visitCode();
        takeStep();
    }

    @Override
    public void visitLabel(Label label) {
        passed.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (passed.contains(target)) {
            takeStep();
        }
        super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        standIn(opcode == Opcodes.INVOKEVIRTUAL, owner, name, descriptor)
                .ifPresentOrElse(
                        scan -> super.visitMethodInsn(Opcodes.INVOKESTATIC, SCANS, name, scan.getDesc(), false),
                        () -> super.visitMethodInsn(opcode, owner, name, descriptor, isInterface));
    }

    /** A scan may also be a method reference, such as {@code text::contains}. */
    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        super.visitInvokeDynamicInsn(
                name,
                descriptor,
                bootstrap,
                Stream.of(arguments)
                        .map(argument -> argument instanceof Handle method ? counted(method) : argument)
                        .toArray());
    }

    private static Handle counted(Handle method) {
        return standIn(
                        method.getTag() == Opcodes.H_INVOKEVIRTUAL,
                        method.getOwner(),
                        method.getName(),
                        method.getDesc())
                .orElse(method);
    }

    private static Optional<Handle> standIn(boolean virtual, String owner, String name, String descriptor) {
        String receiverFirst = "(L" + owner + ";" + descriptor.substring(1);
        return virtual && STAND_INS.contains(name + receiverFirst)
                ? Optional.of(new Handle(Opcodes.H_INVOKESTATIC, SCANS, name, receiverFirst, false))
                : Optional.empty();
    }

    private void takeStep() {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Steps.class), "take", "()V", false);
    }
}
