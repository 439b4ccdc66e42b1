package dev.karakuri.web.internal.plugin;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.asm.ClassReader;
import org.teavm.asm.Opcodes;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.MethodInsnNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.jso.impl.JSOPlugin;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.ReferenceCache;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.parsing.Parser;
import org.teavm.vm.spi.Before;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Gives our classes and JOML's the JVM's answers in two places where TeaVM's differ. It turns {@code !(a <= b)} into
 * {@code a > b}, which lets NaN through every check of a range; and its {@code Random} ignores the seed. TeaVM's model
 * of a method has lost what the first needs, so the method is read again from its class file.
 */
@Before(JSOPlugin.class)
public final class NumbersPlugin implements TeaVMPlugin {
    private static final String COMPARISONS = "dev.karakuri.web.internal.substitute.Comparisons";
    private static final String SEEDED_RANDOM = "dev.karakuri.web.internal.substitute.SeededRandom";
    private static final String RANDOM = "java.util.Random";

    private final Parser parser = new Parser(new ReferenceCache());

    @Override
    public void install(TeaVMHost host) {
        ClassLoader loader = host.getClassLoader();
        host.add((ClassHolder type, ClassHolderTransformerContext context) -> {
            String name = type.getName();
            if (name.startsWith("org.joml.")
                    || (name.startsWith("dev.karakuri.") && !name.contains(".web.internal."))) {
                correctComparisons(type, loader);
                if (!RANDOM.equals(type.getParent())) {
                    type.getMethods().stream()
                            .flatMap(method -> Instructions.of(method).stream())
                            .forEach(each -> Instructions.constructInstead(each, RANDOM, SEEDED_RANDOM));
                }
            }
        });
    }

    private void correctComparisons(ClassHolder type, ClassLoader loader) {
        ClassNode file = new ClassNode();
        try (InputStream in = loader.getResourceAsStream(type.getName().replace('.', '/') + ".class")) {
            if (in == null) {
                return;
            }
            new ClassReader(in).accept(file, 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (MethodNode method : file.methods) {
            boolean changed = false;
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                changed |= orderNan(method, instruction);
            }
            if (changed) {
                MethodHolder corrected = parser.parseMethod(method, file.sourceFile);
                MethodHolder original = type.getMethod(corrected.getDescriptor());
                // A substituted class need not have the method.
                if (original != null) {
                    copyComparisons(corrected, original);
                }
            }
        }
    }

    private static boolean orderNan(MethodNode method, AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode < Opcodes.FCMPL || opcode > Opcodes.DCMPG) {
            return false;
        }
        int branch = instruction.getNext().getOpcode();
        if (branch == Opcodes.IFEQ || branch == Opcodes.IFNE) {
            return false;
        }
        method.instructions.set(
                instruction,
                new MethodInsnNode(
                        Opcodes.INVOKESTATIC,
                        COMPARISONS.replace('.', '/'),
                        opcode == Opcodes.FCMPL || opcode == Opcodes.DCMPL ? "nanLess" : "nanGreater",
                        opcode <= Opcodes.FCMPG ? "(FF)I" : "(DD)I"));
        return true;
    }

    private record Decision(BranchingInstruction branch, Instruction comparison) {}

    /** Pairs the branches of each line in order. Comparisons would not pair, since TeaVM merges equal ones. */
    private static void copyComparisons(MethodHolder corrected, MethodHolder original) {
        Map<Integer, List<Decision>> wanted = decisionsByLine(corrected);
        decisionsByLine(original).forEach((line, found) -> {
            List<Decision> pairs = wanted.getOrDefault(line, List.of());
            for (int i = 0; i < found.size() && pairs.size() == found.size(); i++) {
                if (pairs.get(i).comparison instanceof InvokeInstruction model
                        && found.get(i).comparison instanceof BinaryInstruction compare) {
                    BranchingInstruction branch = found.get(i).branch;
                    InvokeInstruction call = new InvokeInstruction();
                    call.setType(InvocationType.SPECIAL);
                    call.setMethod(model.getMethod());
                    call.setArguments(compare.getFirstOperand(), compare.getSecondOperand());
                    call.setReceiver(branch.getProgram().createVariable());
                    call.setLocation(branch.getLocation());
                    branch.insertPrevious(call);
                    branch.setOperand(call.getReceiver());
                }
            }
        });
    }

    /** The branches that follow a comparison of floating-point numbers. */
    private static Map<Integer, List<Decision>> decisionsByLine(MethodHolder method) {
        Map<Variable, Instruction> byResult = new HashMap<>();
        for (Instruction instruction : Instructions.of(method)) {
            if (instruction instanceof BinaryInstruction binary
                    && binary.getOperation() == BinaryOperation.COMPARE
                    && (binary.getOperandType() == NumericOperandType.FLOAT
                            || binary.getOperandType() == NumericOperandType.DOUBLE)) {
                byResult.put(binary.getReceiver(), binary);
            } else if (instruction instanceof InvokeInstruction call
                    && call.getMethod().getClassName().equals(COMPARISONS)) {
                byResult.put(call.getReceiver(), call);
            }
        }
        Map<Integer, List<Decision>> byLine = new HashMap<>();
        for (Instruction instruction : Instructions.of(method)) {
            if (instruction instanceof BranchingInstruction branch) {
                Instruction comparison = byResult.get(branch.getOperand());
                if (comparison != null) {
                    int line = branch.getLocation() == null
                            ? 0
                            : branch.getLocation().getLine();
                    byLine.computeIfAbsent(line, key -> new ArrayList<>()).add(new Decision(branch, comparison));
                }
            }
        }
        return byLine;
    }
}
