package dev.karakuri.web.internal.plugin;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Sends the calls for scenery's noise to {@code NoiseCells}. */
public final class NoisePlugin implements TeaVMPlugin {
    private static final String NOISE = "dev.karakuri.scene.spi.Noise";
    private static final String CELLS = "dev.karakuri.web.internal.substitute.NoiseCells";

    @Override
    public void install(TeaVMHost host) {
        host.add(NoisePlugin::redirect);
    }

    private static void redirect(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("dev.karakuri.")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            for (Instruction instruction : Instructions.of(method)) {
                if (instruction instanceof InvokeInstruction call
                        && call.getMethod().getClassName().equals(NOISE)
                        && call.getMethod().getName().equals("tiled")) {
                    call.setMethod(new MethodReference(CELLS, call.getMethod().getDescriptor()));
                }
            }
        }
    }
}
