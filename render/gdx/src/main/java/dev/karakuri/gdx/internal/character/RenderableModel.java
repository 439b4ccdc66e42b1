package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.IntArray;
import com.badlogic.gdx.utils.IntIntMap;
import com.badlogic.gdx.utils.Pool;
import com.badlogic.gdx.utils.ShortArray;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.SurfaceTexture;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.gl.GpuTexture;
import dev.karakuri.gdx.internal.gl.Srgb;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/** A model cut into pieces that libGDX's 16-bit meshes can hold, with its materials as libGDX's. */
public final class RenderableModel implements Disposable {
    private static final int MOST_VERTICES = 1 << 16;

    /** Position, normal, colour and texture coordinates. */
    private static final int FLOATS = 12;

    /** Some of one surface's triangles. Its indices count within {@code vertices}, which are the model's. */
    @SuppressWarnings("ArrayRecordComponent") // Pieces are never compared.
    private record Piece(int surface, int[] vertices, short[] indices, float[] colors) {}

    private final CharacterModel model;
    private final List<Piece> pieces = new ArrayList<>();
    private final Map<String, Texture> textures = new HashMap<>();
    private final Set<String> withClearTexels = new HashSet<>();
    private final float[] scratch;

    public RenderableModel(Loaded<CharacterModel> loaded) {
        model = loaded.asset();
        int[] indices = model.mesh().indices();
        int first = 0;
        for (int surface = 0; surface < model.surfaces().size(); surface++) {
            SurfaceMaterial material = model.surfaces().get(surface);
            int end = first + 3 * material.triangleCount();
            while (first < end) {
                first = cut(surface, indices, first, end);
            }
            SurfaceTexture texture = material.texture(SurfaceMaterial.Slot.BASE_COLOR);
            ArgbImage image = texture == null ? null : loaded.images().get(texture.image());
            if (texture != null && image != null) {
                textures.computeIfAbsent(texture.image(), name -> upload(name, image));
            }
        }
        scratch = new float
                [FLOATS
                        * pieces.stream()
                                .mapToInt(piece -> piece.vertices.length)
                                .max()
                                .orElse(0)];
    }

    /** Makes a piece from as many of these triangles as fit, and returns where they end. */
    private int cut(int surface, int[] indices, int first, int end) {
        IntIntMap places = new IntIntMap();
        IntArray vertices = new IntArray();
        ShortArray local = new ShortArray();
        int at = first;
        for (; at < end && vertices.size + 3 <= MOST_VERTICES; at += 3) {
            // Backwards, since libGDX's front faces are counter-clockwise.
            for (int corner = at + 2; corner >= at; corner--) {
                if (!places.containsKey(indices[corner])) {
                    places.put(indices[corner], vertices.size);
                    vertices.add(indices[corner]);
                }
                local.add(places.get(indices[corner], 0));
            }
        }
        float[] colors = new float[4 * vertices.size];
        Vector4f color = new Vector4f(1);
        for (int i = 0; i < colors.length; i++) {
            float linear = model.mesh().hasColors()
                    ? model.mesh().color(vertices.get(i / 4), color).get(i % 4)
                    : 1;
            boolean encoded = i % 4 == 3 || model.surfaces().get(surface).shading() == SurfaceMaterial.Shading.TOON;
            colors[i] = encoded ? linear : Srgb.toEncoded(linear);
        }
        pieces.add(new Piece(surface, vertices.toArray(), local.toArray(), colors));
        return at;
    }

    private Texture upload(String name, ArgbImage image) {
        if (Arrays.stream(image.pixels()).anyMatch(pixel -> pixel >>> 24 < 255)) {
            withClearTexels.add(name);
        }
        Texture texture = new Texture(new ImageTextureData(image));
        texture.setFilter(Texture.TextureFilter.MipMapLinearLinear, Texture.TextureFilter.Linear);
        return texture;
    }

    /** One puppet's meshes and materials. */
    public final class Instance implements RenderableProvider, Disposable {
        private final Puppet puppet;
        private final Mesh[] meshes = new Mesh[pieces.size()];
        private final Material[] materials = new Material[model.surfaces().size()];
        private final Matrix4f world = new Matrix4f();
        private long revision = -1;

        public Instance(Puppet puppet) {
            this.puppet = puppet;
            for (int i = 0; i < meshes.length; i++) {
                Piece piece = pieces.get(i);
                meshes[i] = new RecoveringMesh(
                        piece.vertices.length,
                        piece.indices.length,
                        new VertexAttributes(
                                VertexAttribute.Position(),
                                VertexAttribute.Normal(),
                                VertexAttribute.ColorUnpacked(),
                                VertexAttribute.TexCoords(0)));
                meshes[i].setIndices(piece.indices);
            }
            Arrays.setAll(
                    materials, surface -> GdxMaterials.of(model.surfaces().get(surface), textures, withClearTexels));
        }

        public List<Material> materials() {
            return List.of(materials);
        }

        @Override
        public void getRenderables(Array<Renderable> renderables, Pool<Renderable> pool) {
            if (!puppet.isVisible()) {
                return;
            }
            DeformedMesh skin = puppet.skin();
            puppet.root().modelToWorld(world);
            for (int i = 0; i < meshes.length; i++) {
                Piece piece = pieces.get(i);
                if (skin.revision() != revision) {
                    meshes[i].setVertices(fill(piece, skin), 0, FLOATS * piece.vertices.length);
                }
                if (GdxMaterials.update(
                        model.surfaces().get(piece.surface),
                        skin.materials().get(piece.surface),
                        materials[piece.surface])) {
                    Renderable renderable = pool.obtain();
                    renderable.meshPart.set(
                            materials[piece.surface].id, meshes[i], 0, piece.indices.length, GL20.GL_TRIANGLES);
                    renderable.material = materials[piece.surface];
                    renderable.bones = null;
                    renderable.userData = puppet;
                    world.get(renderable.worldTransform.val);
                    renderables.add(renderable);
                }
            }
            revision = skin.revision();
        }

        @Override
        public void dispose() {
            Gl.disposeAll(meshes);
        }
    }

    private float[] fill(Piece piece, DeformedMesh skin) {
        float[] vertices = skin.vertices();
        float[] surface = skin.surface();
        SurfaceTexture texture = model.surfaces().get(piece.surface).texture(SurfaceMaterial.Slot.BASE_COLOR);
        int uv = texture != null && texture.uvSet() == 1 ? skin.extraUvOffset() : skin.uvOffset();
        for (int i = 0; i < piece.vertices.length; i++) {
            int from = piece.vertices[i] * skin.stride();
            System.arraycopy(vertices, from + skin.positionOffset(), scratch, FLOATS * i, 3);
            System.arraycopy(vertices, from + skin.normalOffset(), scratch, FLOATS * i + 3, 3);
            System.arraycopy(piece.colors, 4 * i, scratch, FLOATS * i + 6, 4);
            System.arraycopy(surface, piece.vertices[i] * skin.surfaceStride() + uv, scratch, FLOATS * i + 10, 2);
        }
        return scratch;
    }

    @Override
    public void dispose() {
        textures.values().forEach(Texture::dispose);
    }

    /** Managed, so that libGDX uploads it again after a lost context. */
    private static final class ImageTextureData extends GLOnlyTextureData {
        private final ArgbImage image;

        ImageTextureData(ArgbImage image) {
            super(image.width(), image.height(), 0, GL20.GL_RGBA, GL20.GL_RGBA, GL20.GL_UNSIGNED_BYTE);
            this.image = image;
        }

        @Override
        public boolean isPrepared() {
            return true;
        }

        @Override
        public void consumeCustomData(int target) {
            GpuTexture.fillBound(image, List.of(GpuTexture.Option.MIPMAPS));
        }

        @Override
        public boolean isManaged() {
            return true;
        }
    }
}
