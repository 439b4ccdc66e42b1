package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.IntArray;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.SkinPalette;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.gl.Gl;
import dev.karakuri.gdx.internal.material.MaterialLibrary;
import dev.karakuri.gdx.internal.material.ModelShadings;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One model's materials and triangles. The vertices for each way of skinning are uploaded when it is first used. */
final class ModelOnGpu implements Disposable {
    /** Models are drawn in the order of these. */
    final int number;

    final ModelShadings shadings;
    private final CharacterModel model;
    private final MeshBuffers buffers;
    private final int[] materialMorphs;
    private @Nullable CpuSkinnedGeometry cpuSkinned;
    private @Nullable GpuSkinnedGeometry gpuSkinned;

    ModelOnGpu(int number, Loaded<CharacterModel> loaded, MaterialLibrary library) {
        this.number = number;
        model = loaded.asset();
        IntArray indices = new IntArray(model.mesh().indices());
        shadings = new ModelShadings(loaded, library, indices);
        buffers = new MeshBuffers(model, indices);
        materialMorphs = IntStream.range(0, model.morphs().size())
                .filter(i -> model.morphs().get(i).kind() == Morph.Kind.MATERIAL)
                .toArray();
    }

    boolean hasPlainMaterials(SkinPalette palette) {
        for (int morph : materialMorphs) {
            if (palette.morphWeights()[morph] != 0) {
                return false;
            }
        }
        return true;
    }

    CpuSkinnedGeometry cpuSkinned() {
        if (cpuSkinned == null) {
            cpuSkinned = new CpuSkinnedGeometry(buffers);
        }
        return cpuSkinned;
    }

    GpuSkinnedGeometry gpuSkinned(FigureTable figures) {
        if (gpuSkinned == null) {
            gpuSkinned = new GpuSkinnedGeometry(model, buffers, figures);
        }
        return gpuSkinned;
    }

    @Override
    public void dispose() {
        Gl.disposeAll(shadings, buffers, cpuSkinned, gpuSkinned);
    }
}
