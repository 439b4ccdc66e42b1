package dev.karakuri.gdx.internal;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.BufferUtils;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ObjectIntMap;
import java.nio.IntBuffer;
import java.util.List;
import org.joml.Vector4fc;

/**
 * A GLSL 330 program. libGDX's {@code ShaderProgram} would put the game's own {@code prependVertexCode} before our
 * version line. Setters act on the program in use, allocate nothing, and pass over a uniform that the compiler removed.
 */
public final class Program implements Disposable {
    private static final int UNASKED = -2;

    private final int handle;
    private final ObjectIntMap<String> locations = new ObjectIntMap<>();

    private Program(int handle) {
        this.handle = handle;
    }

    /**
     * Compiles the resources {@code name.vert} and {@code name.frag} of {@code dev/karakuri/gdx/shaders}. They have no
     * version line, and may say {@code #include "file.glsl"}.
     *
     * @param defines each a {@code NAME} or {@code NAME value}
     */
    public static Program load(String name, String... defines) {
        GL30 gl = Gl.require();
        int handle = gl.glCreateProgram();
        try {
            attach(gl, handle, GL20.GL_VERTEX_SHADER, name + ".vert", List.of(defines));
            attach(gl, handle, GL20.GL_FRAGMENT_SHADER, name + ".frag", List.of(defines));
            gl.glLinkProgram(handle);
            IntBuffer linked = BufferUtils.newIntBuffer(1);
            gl.glGetProgramiv(handle, GL20.GL_LINK_STATUS, linked);
            if (linked.get(0) == 0) {
                throw new IllegalStateException(
                        "the shader " + name + " did not link: " + gl.glGetProgramInfoLog(handle));
            }
            return new Program(handle);
        } catch (IllegalStateException e) {
            gl.glDeleteProgram(handle);
            throw e;
        }
    }

    private static void attach(GL30 gl, int program, int stage, String file, List<String> defines) {
        String source = ShaderSource.assemble(file, defines);
        int shader = gl.glCreateShader(stage);
        gl.glShaderSource(shader, source);
        gl.glCompileShader(shader);
        IntBuffer compiled = BufferUtils.newIntBuffer(1);
        gl.glGetShaderiv(shader, GL20.GL_COMPILE_STATUS, compiled);
        String log = gl.glGetShaderInfoLog(shader);
        gl.glAttachShader(program, shader);
        gl.glDeleteShader(shader);
        if (compiled.get(0) == 0) {
            throw new IllegalStateException("the shader " + file + " needs OpenGL 3.3, and did not compile: " + log);
        }
    }

    /** Makes this the program in use. */
    public Program use() {
        Gl.require().glUseProgram(handle);
        return this;
    }

    /** Sets an {@code int} or a {@code bool}, or the texture unit of a sampler. */
    public void setInt(String uniform, int value) {
        Gl.require().glUniform1i(location(uniform), value);
    }

    /** Sets a {@code float}. */
    public void set(String uniform, float value) {
        Gl.require().glUniform1f(location(uniform), value);
    }

    /** Sets a {@code vec2}. */
    public void set(String uniform, float x, float y) {
        Gl.require().glUniform2f(location(uniform), x, y);
    }

    /** Sets a {@code vec3}. */
    public void set(String uniform, float x, float y, float z) {
        Gl.require().glUniform3f(location(uniform), x, y, z);
    }

    /** Sets a {@code vec4}. */
    public void set(String uniform, float x, float y, float z, float w) {
        Gl.require().glUniform4f(location(uniform), x, y, z, w);
    }

    /** Sets a {@code vec3}. */
    public void set(String uniform, Vector3 value) {
        set(uniform, value.x, value.y, value.z);
    }

    /** Sets a {@code vec4}. */
    public void set(String uniform, Vector4fc value) {
        set(uniform, value.x(), value.y(), value.z(), value.w());
    }

    /** Sets a {@code mat4}. */
    public void set(String uniform, Matrix4 value) {
        Gl.require().glUniformMatrix4fv(location(uniform), 1, false, value.val, 0);
    }

    /** Sets a {@code vec3} to a colour without its alpha. */
    public void setRgb(String uniform, Color value) {
        set(uniform, value.r, value.g, value.b);
    }

    private int location(String uniform) {
        int location = locations.get(uniform, UNASKED);
        if (location == UNASKED) {
            location = Gl.require().glGetUniformLocation(handle, uniform);
            locations.put(uniform, location);
        }
        return location;
    }

    @Override
    public void dispose() {
        Gl.require().glDeleteProgram(handle);
    }
}
