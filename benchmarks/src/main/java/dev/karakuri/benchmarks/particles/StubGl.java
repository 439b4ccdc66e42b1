package dev.karakuri.benchmarks.particles;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.HeadlessFiles;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** A libGDX whose GL does nothing and reports success, so that only the work on the CPU is timed. */
public final class StubGl {
    private StubGl() {}

    /** Installs it, and returns a texture to draw with. */
    static Texture install() {
        GdxNativesLoader.load();
        Gdx.app = stub(Application.class);
        Gdx.files = new HeadlessFiles();
        Gdx.graphics = new MockGraphics();
        Gdx.gl20 = stub(GL20.class);
        Gdx.gl = Gdx.gl20;
        ShaderProgram.pedantic = false;
        return new Texture(new Pixmap(1, 1, Pixmap.Format.RGBA8888));
    }

    /** The same with GL 3, which our renderers need. */
    public static Texture installGl30() {
        Texture texture = install();
        Gdx.gl30 = stub(GL30.class);
        Gdx.gl20 = Gdx.gl30;
        Gdx.gl = Gdx.gl30;
        return texture;
    }

    private static <T> T stub(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> answer(method, args)));
    }

    private static @Nullable Object answer(Method method, Object[] args) {
        if (method.getName().equals("glGetShaderiv") || method.getName().equals("glGetProgramiv")) {
            boolean asksStatus = args[1].equals(GL20.GL_COMPILE_STATUS) || args[1].equals(GL20.GL_LINK_STATUS);
            ((IntBuffer) args[2]).put(0, asksStatus ? 1 : 0);
        }
        if (method.getName().equals("glGetIntegerv") && args[0].equals(GL20.GL_MAX_TEXTURE_SIZE)) {
            ((IntBuffer) args[1]).put(0, 16384);
        }
        if (method.getName().equals("glGetIntegerv") && args[0].equals(GL20.GL_MAX_TEXTURE_IMAGE_UNITS)) {
            ((IntBuffer) args[1]).put(0, 16);
        }
        Class<?> type = method.getReturnType();
        return type == int.class ? (Object) 1 : type == boolean.class ? (Object) true : null;
    }
}
