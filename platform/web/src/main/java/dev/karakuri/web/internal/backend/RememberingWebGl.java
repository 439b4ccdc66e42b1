package dev.karakuri.web.internal.backend;

import com.badlogic.gdx.utils.IntIntMap;
import com.badlogic.gdx.utils.IntSet;
import com.github.xpenatan.gdx.teavm.backends.web.WebGL30;
import com.github.xpenatan.gdx.teavm.backends.web.gl.WebGL2RenderingContextExt;
import java.nio.IntBuffer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * WebGL 2 that remembers how blending, depth and culling are set, which programs exist, and the formats of what is drawn
 * to. A browser answers each such question by waiting for its GPU process, and our renderers ask some seventy in a
 * frame.
 */
class RememberingWebGl extends WebGL30 {
    private final IntIntMap state = new IntIntMap();
    private final IntSet programs = new IntSet();
    private int canvasSamples;

    RememberingWebGl(WebGL2RenderingContextExt context) {
        super(context);
        forget();
    }

    /** Takes the context for a new one. */
    final void forget() {
        programs.clear();
        canvasSamples = -1;
        rememberFactors(GL_ONE, GL_ZERO, GL_ONE, GL_ZERO);
        rememberEquations(GL_FUNC_ADD, GL_FUNC_ADD);
        state.put(GL_DEPTH_WRITEMASK, GL_TRUE);
        state.put(GL_DEPTH_FUNC, GL_LESS);
        state.put(GL_CULL_FACE_MODE, GL_BACK);
        state.put(GL_FRONT_FACE, GL_CCW);
    }

    private void rememberFactors(int sourceColor, int destinationColor, int sourceAlpha, int destinationAlpha) {
        state.put(GL_BLEND_SRC_RGB, sourceColor);
        state.put(GL_BLEND_DST_RGB, destinationColor);
        state.put(GL_BLEND_SRC_ALPHA, sourceAlpha);
        state.put(GL_BLEND_DST_ALPHA, destinationAlpha);
    }

    private void rememberEquations(int color, int alpha) {
        state.put(GL_BLEND_EQUATION_RGB, color);
        state.put(GL_BLEND_EQUATION_ALPHA, alpha);
    }

    @Override
    public void glGetIntegerv(int name, IntBuffer answer) {
        if (state.containsKey(name)) {
            answer.put(0, state.get(name, 0));
        } else if (name == GL_SAMPLES && drawsToCanvas(gl)) {
            canvasSamples = canvasSamples < 0 ? gl.getParameteri(name) : canvasSamples;
            answer.put(0, canvasSamples);
        } else {
            super.glGetIntegerv(name, answer);
        }
    }

    @Override
    public void glBlendFunc(int source, int destination) {
        glBlendFuncSeparate(source, destination, source, destination);
    }

    @Override
    public void glBlendFuncSeparate(int sourceColor, int destinationColor, int sourceAlpha, int destinationAlpha) {
        super.glBlendFuncSeparate(sourceColor, destinationColor, sourceAlpha, destinationAlpha);
        rememberFactors(sourceColor, destinationColor, sourceAlpha, destinationAlpha);
    }

    @Override
    public void glBlendEquation(int equation) {
        glBlendEquationSeparate(equation, equation);
    }

    @Override
    public void glBlendEquationSeparate(int color, int alpha) {
        super.glBlendEquationSeparate(color, alpha);
        rememberEquations(color, alpha);
    }

    @Override
    public void glDepthMask(boolean writes) {
        super.glDepthMask(writes);
        state.put(GL_DEPTH_WRITEMASK, writes ? GL_TRUE : GL_FALSE);
    }

    @Override
    public void glDepthFunc(int function) {
        super.glDepthFunc(function);
        state.put(GL_DEPTH_FUNC, function);
    }

    @Override
    public void glCullFace(int face) {
        super.glCullFace(face);
        state.put(GL_CULL_FACE_MODE, face);
    }

    @Override
    public void glFrontFace(int winding) {
        super.glFrontFace(winding);
        state.put(GL_FRONT_FACE, winding);
    }

    @Override
    public int glCreateProgram() {
        int program = super.glCreateProgram();
        programs.add(program);
        return program;
    }

    @Override
    public void glDeleteProgram(int program) {
        super.glDeleteProgram(program);
        programs.remove(program);
    }

    @Override
    public boolean glIsProgram(int program) {
        return programs.contains(program);
    }

    @Override
    public void glRenderbufferStorage(int target, int format, int width, int height) {
        super.glRenderbufferStorage(target, format, width, height);
        forgetFormat(gl);
    }

    @Override
    public void glRenderbufferStorageMultisample(int target, int samples, int format, int width, int height) {
        super.glRenderbufferStorageMultisample(target, samples, format, width, height);
        forgetFormat(gl);
    }

    @Override
    public void glGetFramebufferAttachmentParameteriv(int target, int attachment, int name, IntBuffer answer) {
        if (name == GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME) {
            super.glGetFramebufferAttachmentParameteriv(target, attachment, name, answer);
        } else {
            answer.put(0, attachmentNumber(gl, target, attachment, name));
        }
    }

    @JSBody(params = "gl", script = "return !gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);")
    private static native boolean drawsToCanvas(JSObject gl);

    @JSBody(
            params = "gl",
            script = "var bound = gl.getParameter(gl.RENDERBUFFER_BINDING); if (bound) bound.gdxFormat = {};")
    private static native void forgetFormat(JSObject gl);

    /** What a render buffer has answered is kept on it. The browser itself knows which one is attached. */
    @JSBody(
            params = {"gl", "target", "attachment", "name"},
            script = """
                    var ask = function(what) { return gl.getFramebufferAttachmentParameter(target, attachment, what); };
                    var known = ask(gl.FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) === gl.RENDERBUFFER
                        && ask(gl.FRAMEBUFFER_ATTACHMENT_OBJECT_NAME).gdxFormat || {};
                    if (known[name] === undefined) known[name] = Number(ask(name));
                    return known[name];
                    """)
    private static native int attachmentNumber(JSObject gl, int target, int attachment, int name);
}
