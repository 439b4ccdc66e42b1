package dev.karakuri.web.internal.backend;

import com.github.xpenatan.gdx.teavm.backends.web.gl.WebGL2RenderingContextExt;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * WebGL 2 that answers what is bound, which our renderers ask so as to leave it as they found it. WebGL answers with
 * objects and libGDX speaks in numbers, so each object is labelled with its number when it is bound.
 */
public final class QueryingWebGl extends RememberingWebGl {
    public QueryingWebGl(WebGL2RenderingContextExt context) {
        super(context);
    }

    boolean isLost() {
        return gl.isContextLost();
    }

    @Override
    public void glUseProgram(int program) {
        super.glUseProgram(program);
        label(gl, GL_CURRENT_PROGRAM, program);
    }

    @Override
    public void glBindVertexArray(int array) {
        super.glBindVertexArray(array);
        label(gl, GL_VERTEX_ARRAY_BINDING, array);
    }

    @Override
    public void glBindRenderbuffer(int target, int renderbuffer) {
        super.glBindRenderbuffer(target, renderbuffer);
        label(gl, GL_RENDERBUFFER_BINDING, renderbuffer);
    }

    @Override
    public void glBindTexture(int target, int texture) {
        super.glBindTexture(target, texture);
        if (target == GL_TEXTURE_2D) {
            label(gl, GL_TEXTURE_BINDING_2D, texture);
        }
    }

    @Override
    public void glBindBuffer(int target, int buffer) {
        super.glBindBuffer(target, buffer);
        if (target == GL_ARRAY_BUFFER) {
            label(gl, GL_ARRAY_BUFFER_BINDING, buffer);
        } else if (target == GL_ELEMENT_ARRAY_BUFFER) {
            label(gl, GL_ELEMENT_ARRAY_BUFFER_BINDING, buffer);
        }
    }

    @Override
    public void glGetIntegerv(int name, IntBuffer answer) {
        switch (name) {
            case GL_CURRENT_PROGRAM,
                    GL_VERTEX_ARRAY_BINDING,
                    GL_RENDERBUFFER_BINDING,
                    GL_TEXTURE_BINDING_2D,
                    GL_ARRAY_BUFFER_BINDING,
                    GL_ELEMENT_ARRAY_BUFFER_BINDING -> answer.put(0, labelOf(gl, name));
            default -> super.glGetIntegerv(name, answer);
        }
    }

    /** Sends {@code size} bytes, where the backend would send the buffer's whole capacity. */
    @Override
    public void glBufferData(int target, int size, @Nullable Buffer data, int usage) {
        if (data instanceof ByteBuffer && size < data.capacity()) {
            Int8Array all = Int8Array.fromJavaBuffer(data);
            gl.bufferData(target, new Int8Array(all.getBuffer(), all.getByteOffset(), size), usage);
        } else {
            super.glBufferData(target, size, data, usage);
        }
    }

    @JSBody(
            params = {"gl", "binding", "label"},
            script = "var bound = gl.getParameter(binding); if (bound) bound.gdxName = bound.gdxName || label;")
    private static native void label(JSObject gl, int binding, int label);

    @JSBody(
            params = {"gl", "binding"},
            script = "var bound = gl.getParameter(binding); return bound && bound.gdxName || 0;")
    private static native int labelOf(JSObject gl, int binding);
}
