package dev.karakuri.web.internal.plugin;

import org.teavm.jso.impl.JSOPlugin;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.instructions.StringConstantInstruction;
import org.teavm.vm.spi.Before;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Joins our {@code backend} package to gdx-teavm, so that a game's own launcher needs no change. */
@Before(JSOPlugin.class)
public final class BackendPlugin implements TeaVMPlugin {
    private static final String BACKEND = "com.github.xpenatan.gdx.teavm.backends.web.";
    private static final String APPLICATION = BACKEND + "WebApplication";
    private static final String PLATFORM_MAP = "com.github.xpenatan.jmultiplatform.core.";
    private static final String HOOKS = "dev.karakuri.web.internal.backend.BackendHooks";
    private static final String GL = "dev.karakuri.web.internal.backend.QueryingWebGl";

    /** The backend leaves this many frames blank, so that a counter of frames a second does not start at 0. */
    private static final long BLANK_FRAMES = 60;

    @Override
    public void install(TeaVMHost host) {
        ClassLoader loader = host.getClassLoader();
        host.add((ClassHolder type, ClassHolderTransformerContext context) -> {
            if (type.getName().startsWith(BACKEND)) {
                type.getMethods().forEach(method -> Instructions.of(method).forEach(each -> trustCast(each, context)));
            }
            if (type.getName().equals(BACKEND + "WebGLGraphics")) {
                Instructions.of(type, "<init>")
                        .forEach(each -> Instructions.constructInstead(each, BACKEND + "WebGL30", GL));
            } else if (type.getName().equals(APPLICATION)) {
                boolean hasMap = context.getHierarchy().getClassSource().get(PLATFORM_MAP + "JMultiplatform") != null;
                for (Instruction instruction : Instructions.of(type, "init")) {
                    if (instruction instanceof ExitInstruction) {
                        announceStart(instruction, String.join("\n", EmbeddedResources.find(loader)));
                    } else if (!hasMap && instruction instanceof InvokeInstruction call) {
                        dropPlatformMap(call);
                    }
                }
                Instructions.of(type, "step").forEach(BackendPlugin::guardFrame);
            }
        });
    }

    /** The backend casts the browser's objects to types that JavaScript lacks, which strict mode would look for. */
    private static void trustCast(Instruction instruction, ClassHolderTransformerContext context) {
        if (instruction instanceof CastInstruction cast
                && cast.getTargetType() instanceof ValueType.Object target
                && (target.getClassName().startsWith(BACKEND)
                        || target.getClassName().endsWith(".ArrayBufferView"))
                && context.getHierarchy().isSuperType("org.teavm.jso.JSObject", target.getClassName(), false)) {
            AssignInstruction plain = new AssignInstruction();
            plain.setAssignee(cast.getValue());
            plain.setReceiver(cast.getReceiver());
            cast.replace(plain);
        }
    }

    private static void announceStart(Instruction exit, String resources) {
        Program program = exit.getProgram();
        StringConstantInstruction names = new StringConstantInstruction();
        names.setConstant(resources);
        names.setReceiver(program.createVariable());
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(
                HOOKS, "started", ValueType.object(APPLICATION), ValueType.object("java.lang.String"), ValueType.VOID));
        call.setArguments(program.variableAt(0), names.getReceiver());
        exit.insertPrevious(names);
        exit.insertPrevious(call);
    }

    /** A build may leave jMultiplatform out. The backend only writes to it, for extensions that bring it along. */
    private static void dropPlatformMap(InvokeInstruction call) {
        if (!call.getMethod().getClassName().startsWith(PLATFORM_MAP)) {
            return;
        }
        if (call.getReceiver() != null) {
            NullConstantInstruction nothing = new NullConstantInstruction();
            nothing.setReceiver(call.getReceiver());
            call.insertPrevious(nothing);
        }
        call.delete();
    }

    private static void guardFrame(Instruction instruction) {
        if (instruction instanceof LongConstantInstruction constant && constant.getConstant() == BLANK_FRAMES) {
            constant.setConstant(0);
        } else if (instruction instanceof InvokeInstruction call
                && call.getMethod().getName().equals("render")) {
            MethodReference render = call.getMethod();
            call.setMethod(new MethodReference(
                    HOOKS, "render", ValueType.object(render.getClassName()), render.parameterType(0), ValueType.VOID));
            call.setType(InvocationType.SPECIAL);
            call.setArguments(call.getInstance(), call.getArguments().get(0));
            call.setInstance(null);
        }
    }
}
