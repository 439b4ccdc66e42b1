package dev.karakuri.web.internal.plugin;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/** What the plug-ins share in editing a method. */
final class Instructions {
    private Instructions() {}

    /** Those of a method, in a list that stays as it is while they are replaced. */
    static List<Instruction> of(MethodHolder method) {
        List<Instruction> all = new ArrayList<>();
        if (method.getProgram() != null) {
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                block.forEach(all::add);
            }
        }
        return all;
    }

    /** Those of a class's methods of one name. */
    static List<Instruction> of(ClassHolder type, String methodName) {
        return type.getMethods().stream()
                .filter(method -> method.getName().equals(methodName))
                .flatMap(method -> of(method).stream())
                .toList();
    }

    /** If it is a part of {@code new Plain(...)}, makes that {@code new Subclass(...)}. */
    static void constructInstead(Instruction instruction, String plain, String subclass) {
        if (instruction instanceof ConstructInstruction creation
                && creation.getType().equals(plain)) {
            creation.setType(subclass);
        } else if (instruction instanceof InvokeInstruction call
                && call.getMethod().getClassName().equals(plain)
                && call.getMethod().getName().equals("<init>")) {
            call.setMethod(new MethodReference(subclass, call.getMethod().getDescriptor()));
        }
    }
}
