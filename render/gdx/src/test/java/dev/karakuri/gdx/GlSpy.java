package dev.karakuri.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Stands between the renderers and GL until it is closed: it counts the calls, and can give the driver other names. */
final class GlSpy implements AutoCloseable {
    final List<String> calls = new ArrayList<>();
    final List<String> shaderSources = new ArrayList<>();
    private final GL30 real = Gdx.gl30;

    /** The names are by GL's number for them, such as {@code GL_VERSION}. */
    GlSpy(Map<Integer, String> names) {
        install((GL30) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {GL30.class}, (proxy, method, arguments) -> {
                    calls.add(method.getName());
                    if (method.getName().equals("glGetString") && names.containsKey((Integer) arguments[0])) {
                        return names.get((Integer) arguments[0]);
                    }
                    if (method.getName().equals("glShaderSource")) {
                        shaderSources.add((String) arguments[1]);
                    }
                    try {
                        return method.invoke(real, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                }));
    }

    private static void install(GL30 gl) {
        Gdx.gl = gl;
        Gdx.gl20 = gl;
        Gdx.gl30 = gl;
    }

    long count(String prefix) {
        return calls.stream().filter(name -> name.startsWith(prefix)).count();
    }

    @Override
    public void close() {
        install(real);
    }
}
