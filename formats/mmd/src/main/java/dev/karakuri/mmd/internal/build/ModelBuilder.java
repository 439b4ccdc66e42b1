package dev.karakuri.mmd.internal.build;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.InputGuard;
import dev.karakuri.assets.spi.TextureLoader;
import dev.karakuri.mmd.PmdIkChain;
import dev.karakuri.mmd.PmxBone;
import dev.karakuri.mmd.internal.check.RepairLog;
import dev.karakuri.mmd.internal.convert.PmdConverter;
import dev.karakuri.mmd.internal.sections.PmdSections;
import dev.karakuri.mmd.internal.sections.PmxSections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns a model's document into its asset, leaving the document as it was. */
public final class ModelBuilder {
    private ModelBuilder() {}

    /** Where a model's images come from. */
    public interface Textures {
        boolean exists(String path);

        @Nullable
        ArgbImage load(String path);
    }

    public static Textures textures(Map<String, ArgbImage> images) {
        return textures(images::containsKey, images::get);
    }

    public static Textures textures(AssetSource source, String modelName, RepairLog repairs) {
        TextureLoader loader = new TextureLoader(source, modelName, repairs::add);
        return textures(loader::exists, loader::load);
    }

    public static Loaded<CharacterModel> build(PmxSections model, Textures textures, RepairLog repairs) {
        return finish(start(model, textures, repairs), textures, repairs);
    }

    public static Loaded<CharacterModel> build(PmdSections pmd, Textures textures, RepairLog repairs) {
        protect(pmd.toonTextures, textures);
        PmxSections model = PmdConverter.withoutIk(pmd, textures::exists, repairs);
        CharacterModel.Builder out = start(model, textures, repairs).ikInListOrder(true);
        SkeletonBuilder skeleton = new SkeletonBuilder(model.bones, repairs, out);
        for (PmdIkChain chain : PmdConverter.ownedChains(pmd, repairs)) {
            skeleton.addChain(chain.goal, PmdConverter.setIk(pmd, chain, new PmxBone("")));
        }
        return finish(out, textures, repairs);
    }

    private static CharacterModel.Builder start(PmxSections model, Textures textures, RepairLog repairs) {
        protect(model.textures, textures);
        SkinnedMesh mesh = MeshBuilder.build(model.mesh, model.bones.size(), repairs);
        CharacterModel.Builder out = CharacterModel.builder()
                .name(model.name.isBlank() ? model.englishName : model.name)
                .comment(model.comment.isBlank() ? model.englishComment : model.comment)
                .mesh(mesh);
        MaterialBuilder.addAll(model, mesh.triangleCount(), textures::exists, repairs, out);
        new SkeletonBuilder(model.bones, repairs, out).addBones();
        MorphBuilder.addAll(model, repairs, out);
        PhysicsBuilder.addAll(model, repairs, out);
        return out;
    }

    /** Looking for a file notes it as an input, so that no output replaces one that is named and not drawn. */
    private static void protect(List<String> paths, Textures textures) {
        if (InputGuard.isOpen()) {
            paths.forEach(textures::exists);
        }
    }

    private static Loaded<CharacterModel> finish(CharacterModel.Builder builder, Textures textures, RepairLog repairs) {
        CharacterModel model = builder.build();
        Map<String, ArgbImage> images = new LinkedHashMap<>();
        for (String path : model.textureNames()) {
            ArgbImage image = textures.load(path);
            if (image != null) {
                images.put(path, image);
            }
        }
        return Loaded.of(model, images, repairs.warnings());
    }

    private static Textures textures(Predicate<String> exists, Function<String, @Nullable ArgbImage> load) {
        return new Textures() {
            @Override
            public boolean exists(String path) {
                return exists.test(path);
            }

            @Override
            public @Nullable ArgbImage load(String path) {
                return load.apply(path);
            }
        };
    }
}
