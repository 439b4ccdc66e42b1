package dev.karakuri.web.internal.plugin;

import java.util.List;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Rewrites the methods that keep JOML from starting. */
public final class JomlPlugin implements TeaVMPlugin {
    private static final String MEMORY = "org.joml.MemUtil";

    @Override
    public void install(TeaVMHost host) {
        host.add(JomlPlugin::rewrite);
    }

    private static void rewrite(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(MEMORY)) {
            // Buffers are reached through NIO, so that the code for Unsafe is never compiled.
            emptied(type, "createInstance", ValueType.object(MEMORY), context)
                    .construct(MEMORY + "$MemUtilNIO")
                    .returnValue();
        } else if (type.getName().equals("org.joml.Options")) {
            // TeaVM refuses the pattern with which JOML prints numbers.
            ProgramEmitter body = emptied(type, "decimalFormat", ValueType.object("java.text.NumberFormat"), context);
            body.construct("java.text.DecimalFormat", body.constant("0.000E0")).returnValue();
        } else if (type.getName().equals("org.joml.Runtime")) {
            // JOML asks by reflection which methods Java has.
            for (String question : List.of("hasFloatToRawIntBits", "hasDoubleToRawLongBits", "hasLongRotateLeft")) {
                emptied(type, question, ValueType.BOOLEAN, context).constant(1).returnValue();
            }
            emptied(type, "hasMathFma", ValueType.BOOLEAN, context).constant(0).returnValue();
        }
    }

    private static ProgramEmitter emptied(
            ClassHolder type, String method, ValueType result, ClassHolderTransformerContext context) {
        return ProgramEmitter.create(type.getMethod(new MethodDescriptor(method, result)), context.getHierarchy());
    }
}
