package dev.karakuri.gdx.internal.material;

import com.badlogic.gdx.utils.IntArray;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.light.LitProgram;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** One material of one model: a run of indices, and how it is shaded. */
public abstract class SurfaceShading {
    /** When a part is drawn. Within one queue, parts keep the model's order. */
    enum Queue {
        OPAQUE,
        MASKED,
        BLENDED
    }

    /** Its place among the model's materials. */
    public final int index;

    final SurfaceMaterial material;
    final MaterialMaps maps;
    final IndexRange triangles;

    /** By hook, the programs that have been asked for. */
    final IdentityHashMap<HookCode, @Nullable LitProgram[]> programs = new IdentityHashMap<>(2);

    /**
     * What the model tells a shading.
     *
     * @param indices the model's, to which a shading may add runs of its own
     */
    record Part(
            int index,
            IndexRange triangles,
            SurfaceMaterial material,
            MaterialMaps maps,
            SkinnedMesh mesh,
            IntArray indices) {
        boolean hasVertexAlpha() {
            Vector4f color = new Vector4f();
            return mesh.hasColors()
                    && IntStream.range(triangles.first(), triangles.first() + triangles.count())
                            .anyMatch(at -> mesh.color(indices.get(at), color).w < 1);
        }
    }

    SurfaceShading(Part part) {
        index = part.index;
        material = part.material;
        maps = part.maps;
        triangles = part.triangles;
        maps.add(material, SurfaceMaterial.Slot.BASE_COLOR, "baseColor");
    }

    /** Whether its look depends on the figure's clock, so that figures cannot share a draw. */
    public boolean moves() {
        return false;
    }

    /** Whether any of it can be seen. */
    public abstract boolean shows(MaterialState state);

    /** Whether any of it may let what is behind it show through. */
    public abstract boolean isTranslucent(MaterialState state);

    /** Whether drawing glass apart would leave any of it for the second pass. */
    public final boolean hasGlass(MaterialState state) {
        GlassSplit split = split();
        return isTranslucent(state) && (split == null || split.glass().count() > 0 || !hasSolidFragments(state));
    }

    /** Its triangles by whether its texture makes them translucent, or null if that is not all that does. */
    @Nullable
    GlassSplit split() {
        return null;
    }

    abstract Queue queue();

    /** Whether it may be translucent in some state. */
    abstract boolean mayBlend(boolean morphed);

    /** Whether its solid fragments are drawn with the opaque things when glass is drawn apart. */
    abstract boolean hasSolidFragments(MaterialState state);

    abstract boolean writesDepth();

    abstract boolean hasOutline(MaterialState state);

    abstract String fragmentShader(boolean outline);

    /** Adds the defines of its fragment shader, but for the base colour's image. */
    abstract void define(boolean swapped, List<String> dest);

    /** Whether its shadow has holes. */
    abstract boolean isCutOut();

    /** The alpha of a texel below which it casts no shadow. Above 1, it casts none at all. */
    abstract float leastCastingAlpha(MaterialState state);

    /** Sets the uniforms and binds the textures of the surface, or of its outline. */
    abstract void apply(Program program, MaterialState state, DrawContext context, boolean outline);
}
