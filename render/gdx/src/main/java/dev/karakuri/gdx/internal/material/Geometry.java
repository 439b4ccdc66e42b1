package dev.karakuri.gdx.internal.material;

import dev.karakuri.gdx.internal.gl.Program;
import java.util.List;

/** A model's triangles on the GPU, for one figure or for many at once. */
public interface Geometry {
    /** The ways in which {@code posed-vertex.glsl} can get a vertex. */
    enum Source {
        STREAMED,
        SKINNED,
        PLACED
    }

    Source source();

    /** What the shaders must know of its attributes. */
    List<String> defines();

    /** Sets the uniforms that it needs in the program in use, and draws a run of its indices. */
    void draw(Program program, int firstIndex, int indexCount);
}
