package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.glutils.IndexBufferObject;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.graphics.glutils.VertexBufferObjectWithVAO;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A mesh of changing vertices that still draws after a lost context. On GL 3, libGDX then makes a new vertex array, but
 * remembers that it has described the attributes to it, and never does.
 */
final class RecoveringMesh extends Mesh {
    RecoveringMesh(int vertexCount, int indexCount, VertexAttributes attributes) {
        super(new Vertices(vertexCount, attributes), new IndexBufferObject(true, indexCount), false);
    }

    private static final class Vertices extends VertexBufferObjectWithVAO {
        private boolean undescribed;

        Vertices(int count, VertexAttributes attributes) {
            super(false, count, attributes);
        }

        @Override
        public void invalidate() {
            super.invalidate();
            undescribed = true;
        }

        @Override
        public void bind(ShaderProgram shader, int @Nullable [] locations) {
            if (undescribed) {
                undescribed = false;
                // Other locations than the last make it forget.
                int[] nowhere = new int[getAttributes().size()];
                Arrays.fill(nowhere, -1);
                super.bind(shader, nowhere);
            }
            super.bind(shader, locations);
        }
    }
}
