package game.teavm;

import com.github.xpenatan.gdx.teavm.backends.shared.config.AssetFileHandle;
import com.github.xpenatan.gdx.teavm.backends.shared.config.compiler.TeaCompiler;
import com.github.xpenatan.gdx.teavm.backends.web.config.backend.WebBackend;
import java.io.File;
import org.teavm.vm.TeaVMOptimizationLevel;

/** gdx-teavm's own builder, with the settings of a generated project's release build. */
public class TeaVMBuilder {
    public static void main(String[] args) {
        new TeaCompiler(new WebBackend())
                .setMainClass(TeaVMLauncher.class.getName())
                .addAssets(new AssetFileHandle("../assets"))
                .setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED)
                .setObfuscated(true)
                .build(new File("build/dist"));
    }
}
