package dev.karakuri.gdx.internal.material;

import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.IntArray;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.MaterialChange;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.gl.GlState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The shadings of one model's materials, in the order that they are drawn. */
public final class ModelShadings implements Disposable {
    /** Those with triangles: the opaque, then the masked and MMD's, then the blended. */
    public final List<SurfaceShading> parts = new ArrayList<>();

    /** How many of the first {@link #parts} never blend, and so may be drawn in any order among other figures. */
    public final int opaqueCount;

    /** One more than the highest texture unit that they use. */
    public final int textureUnits;

    /**
     * Uploads the model's images.
     *
     * @param indices the model's; some are added, and all must then be uploaded
     */
    public ModelShadings(Loaded<CharacterModel> loaded, MaterialLibrary library, IntArray indices) {
        CharacterModel model = loaded.asset();

        int firstIndex = 0;
        int units = GlState.TEXTURE_UNITS;
        for (int i = 0; i < model.surfaces().size(); i++) {
            SurfaceMaterial material = model.surfaces().get(i);
            int end = firstIndex + 3 * material.triangleCount();
            if (end > firstIndex) {
                MaterialMaps maps = new MaterialMaps(loaded.images(), library.textures);
                IndexRange triangles = new IndexRange(firstIndex, end - firstIndex);
                parts.add(
                        shading(new SurfaceShading.Part(i, triangles, material, maps, model.mesh(), indices), library));
                units = Math.max(units, maps.unitsNeeded());
            }
            firstIndex = end;
        }
        textureUnits = units;
        parts.sort(Comparator.comparing(SurfaceShading::queue).thenComparingInt(ModelShadings::blendOrder));
        Set<Integer> morphed = morphedMaterials(model);
        int opaque = 0;
        while (opaque < parts.size()
                && !parts.get(opaque)
                        .mayBlend(morphed.contains(MaterialChange.ALL) || morphed.contains(parts.get(opaque).index))) {
            opaque++;
        }
        opaqueCount = opaque;
    }

    private static SurfaceShading shading(SurfaceShading.Part part, MaterialLibrary library) {
        return switch (part.material().shading()) {
            case TOON -> new ToonShading(part, library);
            case PBR -> new PbrShading(part);
            case UNLIT -> new GltfShading(part);
            case MTOON -> new MToonShading(part);
        };
    }

    /** MToon draws what writes depth first, and then goes by the offsets, which run from -9 to 9. */
    private static int blendOrder(SurfaceShading part) {
        if (part.queue() != SurfaceShading.Queue.BLENDED) {
            return 0;
        }
        return part.material.mtoon().renderQueueOffset() + (part.writesDepth() ? 0 : 19);
    }

    private static Set<Integer> morphedMaterials(CharacterModel model) {
        Set<Integer> morphed = new HashSet<>();
        for (Morph morph : model.morphs()) {
            for (int entry = 0; morph.kind() == Morph.Kind.MATERIAL && entry < morph.entryCount(); entry++) {
                morphed.add(morph.target(entry));
            }
        }
        return morphed;
    }

    /** Frees the textures that no other model uses. */
    @Override
    public void dispose() {
        parts.forEach(part -> part.maps.release());
    }
}
