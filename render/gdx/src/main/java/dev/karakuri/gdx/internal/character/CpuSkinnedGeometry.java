package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GpuBuffer;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.gdx.internal.material.Geometry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The buffers through which each puppet of a model, in turn, streams the vertices that the CPU skinned. */
final class CpuSkinnedGeometry implements Geometry, Disposable {
    private final List<String> defines = new ArrayList<>();
    private final GpuBuffer vertices = GpuBuffer.streamed();
    private final GpuBuffer surface = GpuBuffer.streamed();
    private final @Nullable GpuBuffer tangents;
    private final VertexInput input;
    private @Nullable QueuedFigure selected;
    private @Nullable DeformedMesh held;
    private long heldRevision;
    private long heldSurfaceRevision;

    CpuSkinnedGeometry(MeshBuffers shared) {
        tangents = shared.usesTangents ? GpuBuffer.streamed() : null;
        input = shared.newInput(tangents, defines);
    }

    /** Sets the figure that is drawn next. It is skinned only if something of it is drawn. */
    Geometry select(QueuedFigure figure) {
        selected = figure;
        return this;
    }

    @Override
    public Source source() {
        return Source.STREAMED;
    }

    @Override
    public List<String> defines() {
        return defines;
    }

    @Override
    public void draw(Program program, int firstIndex, int indexCount) {
        QueuedFigure queued = Objects.requireNonNull(selected);
        FigureState figure = queued.figure();
        stream(figure.puppet.skin());
        program.setVectors("u_world", queued.world, 3);
        program.setRgba("f_tint", figure.tint);
        program.setRgba("f_flash", figure.flash);
        program.set("f_hookData", figure.hookData);
        input.drawIndexed(firstIndex, indexCount);
    }

    /** The passes of one frame share an upload, unless another puppet comes between. */
    private void stream(DeformedMesh mesh) {
        if (held == null) {
            MeshBuffers.describe(mesh, vertices, surface, input);
        }
        boolean same = mesh.equals(held);
        if (!same || mesh.revision() != heldRevision) {
            vertices.upload(mesh.vertices(), mesh.vertexCount() * mesh.stride());
            if (tangents != null) {
                tangents.upload(mesh.tangents(), 4 * mesh.vertexCount());
            }
        }
        if (!same || mesh.surfaceRevision() != heldSurfaceRevision) {
            surface.upload(mesh.surface(), mesh.vertexCount() * mesh.surfaceStride());
        }
        held = mesh;
        heldRevision = mesh.revision();
        heldSurfaceRevision = mesh.surfaceRevision();
    }

    @Override
    public void dispose() {
        Gl.disposeAll(input, vertices, surface, tangents);
    }
}
