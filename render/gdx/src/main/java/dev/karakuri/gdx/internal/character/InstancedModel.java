package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.IntArray;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GpuBuffer;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.gdx.internal.light.SceneLights;
import dev.karakuri.gdx.internal.material.Coverage;
import dev.karakuri.gdx.internal.material.Geometry;
import dev.karakuri.gdx.internal.material.MaterialLibrary;
import dev.karakuri.gdx.internal.material.ModelShadings;
import dev.karakuri.gdx.internal.material.SurfacePainter;
import dev.karakuri.gdx.internal.material.SurfaceShading;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Many copies of a model at rest, with its own materials, in one draw for each material. */
public final class InstancedModel implements Disposable {
    /** Floats for each copy: three rows of a matrix from model space to world metres, then a tint with alpha 1. */
    public static final int STRIDE = 16;

    private final SurfacePainter painter;
    private final ModelShadings shadings;
    private final List<MaterialState> materials;
    private final MeshBuffers shared;
    private final GpuBuffer vertices;
    private final GpuBuffer surface;
    private final @Nullable GpuBuffer tangents;
    private final GpuBuffer copies = GpuBuffer.streamed();
    private final List<String> defines = new ArrayList<>(List.of("PLACED"));
    private final VertexInput input;
    private final Geometry geometry = new Placed();
    private int count;

    /** Uploads the model. The caller owns the library, which shares programs and images among models. */
    public InstancedModel(Loaded<CharacterModel> model, MaterialLibrary library) {
        painter = new SurfacePainter(library);
        IntArray indices = new IntArray(model.asset().mesh().indices());
        shadings = new ModelShadings(model, library, indices);
        DeformedMesh rest = Puppet.of(model.asset()).skin();
        materials = rest.materials();
        shared = new MeshBuffers(model.asset(), indices);
        tangents = shared.usesTangents ? GpuBuffer.of(rest.tangents()) : null;
        vertices = GpuBuffer.of(rest.vertices());
        surface = GpuBuffer.of(rest.surface());
        input = shared.newInput(tangents, defines);
        MeshBuffers.describe(rest, vertices, surface, input);
        for (int vector = 0; vector < 4; vector++) {
            input.instanceFloats(6 + vector, copies, 4, 4 * STRIDE, 16 * vector);
        }
    }

    /** Sets the copies that the next passes draw. Like a puppet's, each matrix must mirror Z. */
    public void setInstances(float[] values, int count) {
        this.count = count;
        if (count > 0) {
            copies.upload(values, count * STRIDE);
        }
    }

    /** Multiplies the width of outlines; 0 leaves them out. */
    public void setEdgeScale(float scale) {
        painter.context.edgeScale = scale;
    }

    /** Draws them in the order given, and leaves GL's state as it found it. */
    public void draw(Camera camera, SceneLights lights) {
        paint(camera, lights);
    }

    public void drawDepth(Camera sun) {
        paint(sun, null);
    }

    private void paint(Camera camera, @Nullable SceneLights lights) {
        if (count == 0) {
            return;
        }
        painter.begin(camera, lights, shadings.textureUnits);
        try {
            for (int i = 0; i < shadings.parts.size(); i++) {
                SurfaceShading part = shadings.parts.get(i);
                MaterialState material = materials.get(part.index);
                if (!part.shows(material)) {
                    continue;
                }
                if (lights == null) {
                    painter.paintDepth(part, material, geometry);
                } else {
                    painter.paint(part, material, geometry, Coverage.ALL);
                }
            }
        } finally {
            painter.end();
        }
    }

    private final class Placed implements Geometry {
        @Override
        public Source source() {
            return Source.PLACED;
        }

        @Override
        public List<String> defines() {
            return defines;
        }

        @Override
        public void draw(Program program, int firstIndex, int indexCount) {
            input.drawIndexed(firstIndex, indexCount, count);
        }
    }

    @Override
    public void dispose() {
        Gl.disposeAll(shadings, input, shared, vertices, surface, tangents, copies);
    }
}
