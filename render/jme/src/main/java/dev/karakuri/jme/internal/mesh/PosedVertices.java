package dev.karakuri.jme.internal.mesh;

import com.jme3.bounding.BoundingBox;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.SurfaceTexture;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** One pose of a model in right-handed metres, in buffers that the meshes of all its surfaces share. */
final class PosedVertices {
    /** One box for every surface, so that the transparent bucket finds them equally far and keeps their order. */
    final BoundingBox bounds = new BoundingBox();

    private final SharedModel model;
    private final VertexBuffer positions;
    private final VertexBuffer normals;
    private final VertexBuffer uvs;
    private final VertexBuffer tangents;
    private final VertexBuffer hull;
    private final Vector3f min = new Vector3f();
    private final Vector3f max = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private boolean filled;
    private long revision;
    private long surfaceRevision;

    PosedVertices(SharedModel model, VertexBuffer.Usage usage) {
        this.model = model;
        int count = model.mesh.vertexCount();
        positions = VertexBuffers.floats(VertexBuffer.Type.Position, usage, 3, count);
        normals = VertexBuffers.floats(VertexBuffer.Type.Normal, usage, 3, count);
        uvs = VertexBuffers.floats(VertexBuffer.Type.TexCoord, VertexBuffer.Usage.Static, 2, count);
        tangents = VertexBuffers.floats(VertexBuffer.Type.Tangent, usage, 4, model.mesh.hasTangents() ? count : 0);
        hull = VertexBuffers.floats(VertexBuffer.Type.Position, usage, 3, model.outlineWidths.length);
    }

    Mesh surfaceMesh(SharedModel.Part part) {
        Mesh mesh = mesh(positions, part);
        if (part.hasTangents()) {
            mesh.setBuffer(tangents);
        }
        if (model.colors != null) {
            mesh.setBuffer(model.colors);
        }
        return mesh;
    }

    Mesh outlineMesh(SharedModel.Part part) {
        return mesh(hull, part);
    }

    private Mesh mesh(VertexBuffer points, SharedModel.Part part) {
        Mesh mesh = new Mesh();
        mesh.setBuffer(points);
        mesh.setBuffer(normals);
        mesh.setBuffer(uvs);
        mesh.setBuffer(part.indices());
        mesh.setBound(bounds);
        return mesh;
    }

    /** Copies what has changed, and returns whether the vertices have moved. */
    boolean update(DeformedMesh skin) {
        if (!filled || surfaceRevision != skin.surfaceRevision()) {
            copyUvs(skin);
        }
        boolean moved = !filled || revision != skin.revision();
        if (moved) {
            copyVertices(skin);
            copyTangents(skin.tangents());
        }
        filled = true;
        revision = skin.revision();
        surfaceRevision = skin.surfaceRevision();
        return moved;
    }

    private void copyVertices(DeformedMesh skin) {
        float[] from = skin.vertices();
        float[] widths = model.outlineWidths;
        FloatBuffer toPositions = VertexBuffers.begin(positions, skin.vertexCount());
        FloatBuffer toNormals = VertexBuffers.begin(normals, skin.vertexCount());
        FloatBuffer toHull = VertexBuffers.begin(hull, widths.length);
        min.set(Vector3f.POSITIVE_INFINITY);
        max.set(Vector3f.NEGATIVE_INFINITY);
        for (int vertex = 0; vertex < skin.vertexCount(); vertex++) {
            int p = vertex * skin.stride() + skin.positionOffset();
            int n = vertex * skin.stride() + skin.normalOffset();
            point.set(from[p], from[p + 1], -from[p + 2]).multLocal(CharacterModel.METRES_PER_UNIT);
            normal.set(from[n], from[n + 1], -from[n + 2]);
            toPositions.put(point.x).put(point.y).put(point.z);
            toNormals.put(normal.x).put(normal.y).put(normal.z);
            min.minLocal(point);
            max.maxLocal(point);
            if (widths.length > 0) {
                point.addLocal(normal.multLocal(widths[vertex]));
                toHull.put(point.x).put(point.y).put(point.z);
            }
        }
        bounds.setMinMax(min, max);
        VertexBuffers.finish(toPositions, positions);
        VertexBuffers.finish(toNormals, normals);
        VertexBuffers.finish(toHull, hull);
    }

    /** Mirroring Z also turns the bitangent's sign. */
    private void copyTangents(float[] from) {
        FloatBuffer to = VertexBuffers.begin(tangents, from.length / 4);
        for (int i = 0; i < from.length; i += 4) {
            to.put(from[i]).put(from[i + 1]).put(-from[i + 2]).put(-from[i + 3]);
        }
        VertexBuffers.finish(to, tangents);
    }

    private void copyUvs(DeformedMesh skin) {
        float[] from = skin.surface();
        FloatBuffer to = (FloatBuffer) uvs.getData();
        for (int i = 0; i < model.parts.size(); i++) {
            SurfaceTexture texture = model.parts.get(i).leadingTexture();
            if (texture == null) {
                continue;
            }
            int offset = texture.uvSet() == 0 ? skin.uvOffset() : skin.extraUvOffset();
            float cos = FastMath.cos(texture.rotation());
            float sin = FastMath.sin(texture.rotation());
            IntBuffer indices = (IntBuffer) model.parts.get(i).indices().getData();
            for (int corner = 0; corner < indices.limit(); corner++) {
                int vertex = indices.get(corner);
                float u = from[vertex * skin.surfaceStride() + offset]
                        * texture.scale().x();
                float v = from[vertex * skin.surfaceStride() + offset + 1]
                        * texture.scale().y();
                to.put(2 * vertex, texture.offset().x() + cos * u + sin * v);
                to.put(2 * vertex + 1, texture.offset().y() + cos * v - sin * u);
            }
        }
        uvs.updateData(to);
    }
}
