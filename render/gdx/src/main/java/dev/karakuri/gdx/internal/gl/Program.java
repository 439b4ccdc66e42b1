package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ObjectMap;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/**
 * A GLSL program. libGDX's {@code ShaderProgram} would put the game's own {@code prependVertexCode} before our version
 * line. Setters act on the program in use and allocate nothing. They make no GL call for a uniform that the compiler
 * removed, or that has the value already.
 */
public final class Program implements Disposable {
    private static final class Uniform {
        final int location;
        /** GL starts every uniform at zero. */
        float[] value = new float[4];

        Uniform(int location) {
            this.location = location;
        }

        /** Keeps the value, and returns whether GL must be told. */
        boolean take(float x, float y, float z, float w) {
            if (location < 0 || (value[0] == x && value[1] == y && value[2] == z && value[3] == w)) {
                return false;
            }
            value[0] = x;
            value[1] = y;
            value[2] = z;
            value[3] = w;
            return true;
        }

        boolean take(float[] values, int count) {
            if (location < 0) {
                return false;
            }
            if (value.length < count) {
                value = Arrays.copyOf(value, values.length);
            }
            boolean changed = false;
            for (int i = 0; i < count; i++) {
                changed |= value[i] != values[i];
                value[i] = values[i];
            }
            return changed;
        }
    }

    private final int handle;
    private final ObjectMap<String, Uniform> uniforms = new ObjectMap<>();

    private Program(int handle) {
        this.handle = handle;
    }

    /**
     * Compiles {@code name.vert} and {@code name.frag} of {@code dev/karakuri/gdx/shaders}. They have no version line,
     * are valid as both GLSL 3.30 and GLSL ES 3.00, and may say {@code #include "file.glsl"}.
     *
     * @param defines each a {@code NAME} or {@code NAME value}
     * @throws IllegalStateException with the driver's log, if it refuses them
     */
    public static Program load(String name, String... defines) {
        return load(name + ".vert", name + ".frag", List.of(defines), Map.of());
    }

    /** The same from any two files, with texts that stand in for included files of their names. */
    public static Program load(String vertex, String fragment, List<String> defines, Map<String, String> supplied) {
        GL30 gl = Gl.require();
        int handle = gl.glCreateProgram();
        try {
            attach(handle, GL20.GL_VERTEX_SHADER, vertex, new ShaderSource(vertex, defines, supplied));
            attach(handle, GL20.GL_FRAGMENT_SHADER, fragment, new ShaderSource(fragment, defines, supplied));
            gl.glLinkProgram(handle);
            IntBuffer linked = BufferUtils.newIntBuffer(1);
            gl.glGetProgramiv(handle, GL20.GL_LINK_STATUS, linked);
            if (linked.get(0) == 0) {
                throw refusal("link " + vertex + " with " + fragment, gl.glGetProgramInfoLog(handle));
            }
            return new Program(handle);
        } catch (RuntimeException e) {
            gl.glDeleteProgram(handle);
            throw e;
        }
    }

    private static void attach(int program, int stage, String file, ShaderSource source) {
        GL30 gl = Gl.require();
        int shader = gl.glCreateShader(stage);
        gl.glShaderSource(shader, source.text());
        gl.glCompileShader(shader);
        IntBuffer compiled = BufferUtils.newIntBuffer(1);
        gl.glGetShaderiv(shader, GL20.GL_COMPILE_STATUS, compiled);
        String log = gl.glGetShaderInfoLog(shader);
        gl.glAttachShader(program, shader);
        gl.glDeleteShader(shader);
        if (compiled.get(0) == 0) {
            throw refusal("compile " + file + " (source " + source.legend() + ")", log);
        }
    }

    private static IllegalStateException refusal(String task, String log) {
        GL30 gl = Gl.require();
        return new IllegalStateException("the driver (" + gl.glGetString(GL20.GL_RENDERER) + ", "
                + gl.glGetString(GL20.GL_VERSION) + ") refused to " + task + ":\n" + log.trim());
    }

    /** Makes this the program in use. */
    public Program use() {
        Gl.require().glUseProgram(handle);
        return this;
    }

    /** Sets an {@code int} or a {@code bool}, or the texture unit of a sampler. */
    public void setInt(String uniform, int value) {
        Uniform slot = find(uniform);
        if (slot.take((float) (value >> 16), value & 0xFFFF, 0, 0)) {
            Gl.require().glUniform1i(slot.location, value);
        }
    }

    /** Sets a {@code float}. */
    public void set(String uniform, float value) {
        Uniform slot = find(uniform);
        if (slot.take(value, 0, 0, 0)) {
            Gl.require().glUniform1f(slot.location, value);
        }
    }

    /** Sets a {@code vec2}. */
    public void set(String uniform, float x, float y) {
        Uniform slot = find(uniform);
        if (slot.take(x, y, 0, 0)) {
            Gl.require().glUniform2f(slot.location, x, y);
        }
    }

    /** Sets a {@code vec3}. */
    public void set(String uniform, float x, float y, float z) {
        Uniform slot = find(uniform);
        if (slot.take(x, y, z, 0)) {
            Gl.require().glUniform3f(slot.location, x, y, z);
        }
    }

    /** Sets a {@code vec4}. */
    public void set(String uniform, float x, float y, float z, float w) {
        Uniform slot = find(uniform);
        if (slot.take(x, y, z, w)) {
            Gl.require().glUniform4f(slot.location, x, y, z, w);
        }
    }

    /** Sets a {@code vec3}. */
    public void set(String uniform, Vector3 value) {
        set(uniform, value.x, value.y, value.z);
    }

    /** Sets a {@code vec4}. */
    public void set(String uniform, Vector4fc value) {
        set(uniform, value.x(), value.y(), value.z(), value.w());
    }

    /** Sets a {@code vec3}. */
    public void set(String uniform, Vector3fc value) {
        set(uniform, value.x(), value.y(), value.z());
    }

    /** Sets a {@code vec4}. */
    public void setRgba(String uniform, Color value) {
        set(uniform, value.r, value.g, value.b, value.a);
    }

    /** Sets a {@code mat4}. */
    public void set(String uniform, Matrix4 value) {
        Uniform slot = find(uniform);
        if (slot.take(value.val, 16)) {
            Gl.require().glUniformMatrix4fv(slot.location, 1, false, value.val, 0);
        }
    }

    /** Sets the first {@code count} of an array of {@code vec4}. */
    public void setVectors(String uniform, float[] values, int count) {
        Uniform slot = find(uniform);
        if (slot.take(values, 4 * count)) {
            Gl.require().glUniform4fv(slot.location, count, values, 0);
        }
    }

    /** Sets a {@code vec3} to a colour without its alpha. */
    public void setRgb(String uniform, Color value) {
        set(uniform, value.r, value.g, value.b);
    }

    private Uniform find(String name) {
        Uniform uniform = uniforms.get(name);
        if (uniform == null) {
            uniform = new Uniform(Gl.require().glGetUniformLocation(handle, name));
            uniforms.put(name, uniform);
        }
        return uniform;
    }

    @Override
    public void dispose() {
        Gl.require().glDeleteProgram(handle);
    }
}
