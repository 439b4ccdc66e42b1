package dev.karakuri.web.internal.plugin;

import dev.karakuri.web.internal.substitute.ArrayIndex;
import java.util.regex.Pattern;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ArrayLengthInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Makes an index out of range throw, as in Java, in the code that reads users' files. TeaVM's {@code strict} option does
 * so everywhere, through one function that sees every kind of array and so cannot be optimised; that doubles the time of
 * loops over data which is checked already.
 */
public final class ReaderChecksPlugin implements TeaVMPlugin {
    private static final Pattern READERS =
            Pattern.compile("(dev\\.karakuri\\.(assets|mmd|gltf|bvh|effects|loader|scene\\.internal\\.read)"
                    + "|com\\.fasterxml|org\\.codehaus|com\\.jcraft)\\..*");

    private static final MethodReference CHECK =
            new MethodReference(ArrayIndex.class, "check", int.class, int.class, void.class);

    @Override
    public void install(TeaVMHost host) {
        host.add(ReaderChecksPlugin::transform);
    }

    private static void transform(ClassHolder type, ClassHolderTransformerContext context) {
        if (!READERS.matcher(type.getName()).matches()) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                method.getProgram().getBasicBlocks().forEach(ReaderChecksPlugin::guard);
            }
        }
    }

    private static void guard(BasicBlock block) {
        for (Instruction instruction : block) {
            if (instruction instanceof GetElementInstruction read) {
                checkBefore(read, read.getArray(), read.getIndex());
            } else if (instruction instanceof PutElementInstruction write) {
                checkBefore(write, write.getArray(), write.getIndex());
            }
        }
    }

    private static void checkBefore(Instruction access, Variable array, Variable index) {
        ArrayLengthInstruction length = new ArrayLengthInstruction();
        length.setArray(array);
        length.setReceiver(access.getProgram().createVariable());
        InvokeInstruction check = new InvokeInstruction();
        check.setType(InvocationType.SPECIAL);
        check.setMethod(CHECK);
        check.setArguments(index, length.getReceiver());
        access.insertPrevious(length);
        access.insertPrevious(check);
    }
}
