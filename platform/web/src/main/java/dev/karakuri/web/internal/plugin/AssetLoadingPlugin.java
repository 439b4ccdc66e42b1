package dev.karakuri.web.internal.plugin;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.impl.JSOPlugin;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.Before;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Makes gdx-teavm's preloader and {@code AssetManager} load what they do on the desktop. */
@Before(JSOPlugin.class)
public final class AssetLoadingPlugin implements TeaVMPlugin {
    private static final String PRELOADER = "com.github.xpenatan.gdx.teavm.backends.web.assetloader.AssetLoadImpl";
    private static final String PATHS = "dev.karakuri.web.internal.backend.AssetPaths";
    private static final ValueType STRING = ValueType.object("java.lang.String");

    /** The backend runs a task by itself once it has been asked this often whether it is done. */
    private static final int IDLE_POLLS = 2;

    @Override
    public void install(TeaVMHost host) {
        host.add((ClassHolder type, ClassHolderTransformerContext context) -> {
            switch (type.getName()) {
                case PRELOADER -> calls(type, "createAndStartDownload", "load").forEach(AssetLoadingPlugin::escapeUrl);
                case "com.badlogic.gdx.assets.AssetLoadingTask" ->
                    calls(type, "update", "path").forEach(AssetLoadingPlugin::awaitWholeFile);
                case "com.badlogic.gdx.utils.async.AsyncResult" -> runWhenPolled(type);
                default -> {}
            }
        });
    }

    private static List<InvokeInstruction> calls(ClassHolder type, String caller, String callee) {
        List<InvokeInstruction> calls = new ArrayList<>();
        for (Instruction instruction : Instructions.of(type, caller)) {
            if (instruction instanceof InvokeInstruction call
                    && call.getMethod().getName().equals(callee)) {
                calls.add(call);
            }
        }
        return calls;
    }

    /** The backend puts a file's name into its URL as it is, and waits for ever if that is not found. */
    private static void escapeUrl(InvokeInstruction download) {
        Variable[] arguments = download.getArguments().toArray(new Variable[0]);
        InvokeInstruction escape = new InvokeInstruction();
        escape.setType(InvocationType.SPECIAL);
        escape.setMethod(new MethodReference(PATHS, "escaped", STRING, STRING, STRING));
        escape.setArguments(arguments[1], download.getProgram().variableAt(1));
        escape.setReceiver(download.getProgram().createVariable());
        download.insertPrevious(escape);
        arguments[1] = escape.getReceiver();
        download.setArguments(arguments);
    }

    /** The backend starts a loader only when it has a file of the asset's very name. */
    private static void awaitWholeFile(InvokeInstruction path) {
        path.setMethod(new MethodReference(
                PATHS, "fileOf", ValueType.object(path.getMethod().getClassName()), STRING));
        path.setType(InvocationType.SPECIAL);
        path.setArguments(path.getInstance());
        path.setInstance(null);
    }

    /**
     * The backend also runs each task from a timer. So after {@code finishLoading} a file is decoded a second time, and
     * after {@code update} a bad file's exception passes the manager by.
     */
    private static void runWhenPolled(ClassHolder result) {
        calls(result, "<init>", "setTimeout").forEach(Instruction::delete);
        for (Instruction instruction : Instructions.of(result, "isDone")) {
            if (instruction instanceof IntegerConstantInstruction polls && polls.getConstant() == IDLE_POLLS) {
                polls.setConstant(0);
            }
        }
    }
}
