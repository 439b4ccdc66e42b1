package dev.karakuri.gdx.internal.gl;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.IntBuffer;

/**
 * Brackets our drawing, so that it neither depends on the caller's GL state nor changes it. libGDX's batches remember
 * what they have set, so the state is put back as it was found, not to defaults.
 *
 * <p>It covers the program, the vertex array, the textures of the first {@link #TEXTURE_UNITS} units, blending, depth
 * and culling. The frame buffer, viewport, scissor and stencil are the caller's, and apply to our drawing too.
 */
public final class GlState {
    /** Renderers bind textures to the units below this one, unless they ask for more. */
    public static final int TEXTURE_UNITS = 6;

    /** What every context has for a fragment shader. */
    public static final int MOST_TEXTURE_UNITS = 16;

    private final IntBuffer answer = BufferUtils.newIntBuffer(16);
    private final int[] textures = new int[MOST_TEXTURE_UNITS];
    private int units;
    private int program;
    private int vertexArray;
    private int activeTexture;
    private boolean blend;
    private int sourceColor;
    private int destinationColor;
    private int sourceAlpha;
    private int destinationAlpha;
    private int colorEquation;
    private int alphaEquation;
    private boolean depthTest;
    private boolean depthWrite;
    private int depthFunction;
    private boolean cull;
    private int cullFace;
    private int frontFace;

    /**
     * Saves the state, then sets ours: premultiplied blending, depth test (less or equal) and depth writes on, culling
     * off, counter-clockwise front faces.
     */
    public GL30 begin() {
        return begin(TEXTURE_UNITS);
    }

    /** The same, covering this many texture units. */
    public GL30 begin(int textureUnits) {
        units = textureUnits;
        GL30 gl = Gl.require();
        save(gl);
        gl.glEnable(GL20.GL_BLEND);
        gl.glBlendEquation(GL20.GL_FUNC_ADD);
        gl.glBlendFunc(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
        gl.glEnable(GL20.GL_DEPTH_TEST);
        gl.glDepthFunc(GL20.GL_LEQUAL);
        gl.glDepthMask(true);
        gl.glDisable(GL20.GL_CULL_FACE);
        gl.glCullFace(GL20.GL_BACK);
        gl.glFrontFace(GL20.GL_CCW);
        return gl;
    }

    private void save(GL30 gl) {
        program = integer(gl, GL20.GL_CURRENT_PROGRAM);
        vertexArray = integer(gl, GL30.GL_VERTEX_ARRAY_BINDING);
        activeTexture = integer(gl, GL20.GL_ACTIVE_TEXTURE);
        for (int unit = 0; unit < units; unit++) {
            gl.glActiveTexture(GL20.GL_TEXTURE0 + unit);
            textures[unit] = integer(gl, GL20.GL_TEXTURE_BINDING_2D);
        }
        blend = gl.glIsEnabled(GL20.GL_BLEND);
        sourceColor = integer(gl, GL20.GL_BLEND_SRC_RGB);
        destinationColor = integer(gl, GL20.GL_BLEND_DST_RGB);
        sourceAlpha = integer(gl, GL20.GL_BLEND_SRC_ALPHA);
        destinationAlpha = integer(gl, GL20.GL_BLEND_DST_ALPHA);
        colorEquation = integer(gl, GL20.GL_BLEND_EQUATION_RGB);
        alphaEquation = integer(gl, GL20.GL_BLEND_EQUATION_ALPHA);
        depthTest = gl.glIsEnabled(GL20.GL_DEPTH_TEST);
        depthWrite = integer(gl, GL20.GL_DEPTH_WRITEMASK) != 0;
        depthFunction = integer(gl, GL20.GL_DEPTH_FUNC);
        cull = gl.glIsEnabled(GL20.GL_CULL_FACE);
        cullFace = integer(gl, GL20.GL_CULL_FACE_MODE);
        frontFace = integer(gl, GL20.GL_FRONT_FACE);
    }

    /** Puts back what {@link #begin} found. */
    public void end() {
        GL30 gl = Gl.require();
        // A program that was deleted while in use went away when ours replaced it.
        gl.glUseProgram(gl.glIsProgram(program) ? program : 0);
        gl.glBindVertexArray(vertexArray);
        for (int unit = 0; unit < units; unit++) {
            Gl.bindTexture(unit, textures[unit]);
        }
        gl.glActiveTexture(activeTexture);
        setEnabled(gl, GL20.GL_BLEND, blend);
        gl.glBlendFuncSeparate(sourceColor, destinationColor, sourceAlpha, destinationAlpha);
        gl.glBlendEquationSeparate(colorEquation, alphaEquation);
        setEnabled(gl, GL20.GL_DEPTH_TEST, depthTest);
        gl.glDepthMask(depthWrite);
        gl.glDepthFunc(depthFunction);
        setEnabled(gl, GL20.GL_CULL_FACE, cull);
        gl.glCullFace(cullFace);
        gl.glFrontFace(frontFace);
    }

    /** The height of the current viewport, in pixels. */
    public int viewportHeight() {
        return viewport(3);
    }

    /** The width of the current viewport, in pixels. */
    public int viewportWidth() {
        return viewport(2);
    }

    private int viewport(int index) {
        Gl.require().glGetIntegerv(GL20.GL_VIEWPORT, answer);
        return answer.get(index);
    }

    /** {@code glEnable} or {@code glDisable}. */
    public static void setEnabled(GL30 gl, int capability, boolean enabled) {
        if (enabled) {
            gl.glEnable(capability);
        } else {
            gl.glDisable(capability);
        }
    }

    private int integer(GL30 gl, int name) {
        gl.glGetIntegerv(name, answer);
        return answer.get(0);
    }
}
