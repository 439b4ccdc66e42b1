package dev.karakuri.jme.internal.mesh;

import com.jme3.asset.AssetManager;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.clone.Cloner;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.Loaded;
import dev.karakuri.jme.internal.material.StockMaterials;
import dev.karakuri.jme.internal.material.SurfaceColors;
import dev.karakuri.jme.internal.material.Textures;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The geometries of one puppet: one for each surface, and one for each outline. */
public final class PosedModel {
    private record Piece(
            SharedModel.Part part,
            MovingGeometry surface,
            @Nullable MovingGeometry outline,
            SurfaceColors colors) {}

    private final SharedModel model;
    private final PosedVertices vertices;
    private final List<Piece> pieces = new ArrayList<>();

    /** Attaches the geometries to {@code dest}. They are ready after the first {@link #show}. */
    public PosedModel(AssetManager assets, Loaded<CharacterModel> loaded, Node dest) {
        this(new SharedModel(loaded));
        StockMaterials materials = new StockMaterials(assets, loaded, new Textures());
        for (SharedModel.Part part : model.parts) {
            MovingGeometry surface = new MovingGeometry(part.surface().partName(), vertices.surfaceMesh(part), true);
            surface.setMaterial(materials.surface(part.surface(), part.hasTangents()));
            surface.setShadowMode(shadowMode(part.surface().toon()));
            dest.attachChild(surface);
            MovingGeometry outline = null;
            if (part.outlined()) {
                outline = new MovingGeometry(surface.getName() + " outline", vertices.outlineMesh(part), false);
                outline.setMaterial(materials.outline(part.surface()));
                outline.setShadowMode(RenderQueue.ShadowMode.Off);
                dest.attachChild(outline);
            }
            pieces.add(new Piece(part, surface, outline, new SurfaceColors()));
        }
    }

    private PosedModel(SharedModel model) {
        this.model = model;
        vertices = new PosedVertices(model, VertexBuffer.Usage.Stream);
    }

    /** A surface takes its node's mode, unless its file keeps it out of shadows. */
    private static RenderQueue.ShadowMode shadowMode(ToonMaterial toon) {
        if (toon.castsShadow() == toon.receivesShadow()) {
            return toon.castsShadow() ? RenderQueue.ShadowMode.Inherit : RenderQueue.ShadowMode.Off;
        }
        return toon.castsShadow() ? RenderQueue.ShadowMode.Cast : RenderQueue.ShadowMode.Receive;
    }

    /** The same for the clones of the geometries, which get vertices and materials of their own. */
    public PosedModel copy(Cloner cloner) {
        PosedModel copy = new PosedModel(model);
        for (Piece piece : pieces) {
            MovingGeometry surface = own(cloner.clone(piece.surface), copy.vertices.surfaceMesh(piece.part));
            MovingGeometry outline = piece.outline == null
                    ? null
                    : own(cloner.clone(piece.outline), copy.vertices.outlineMesh(piece.part));
            copy.pieces.add(new Piece(piece.part, surface, outline, piece.colors.copy()));
        }
        return copy;
    }

    private static MovingGeometry own(MovingGeometry clone, Mesh mesh) {
        clone.setMesh(mesh);
        clone.setMaterial(clone.getMaterial().clone());
        return clone;
    }

    public void show(DeformedMesh skin) {
        boolean moved = vertices.update(skin);
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            if (moved) {
                piece.surface.moved();
                if (piece.outline != null) {
                    piece.outline.moved();
                }
            }
            if (piece.colors.read(skin.materials().get(piece.part.index()))) {
                piece.colors.paint(piece.part.surface().shading(), piece.surface);
                if (piece.outline != null) {
                    piece.colors.paintOutline(piece.outline);
                }
            }
        }
    }
}
