package dev.karakuri.scene;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HeightField;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.animation.SurfaceMaterial;
import dev.karakuri.animation.ToonMaterial;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.Loaded;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Quantity;
import dev.karakuri.scatter.ScatterEdits;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Small assets for scenes to name. */
public final class Fixtures {
    static final String HEAD = "{\"format\": \"karakuri-scene\", \"version\": 1";

    private Fixtures() {}

    /** Loads a scene with these members, in which ' stands for ". */
    static Scene scene(String members) throws AssetException {
        return load((HEAD + ",\n" + members.replace('\'', '"') + "}").getBytes(StandardCharsets.UTF_8));
    }

    /** The same, of version 2, beside other files. */
    static Scene newer(String members, Map<String, byte[]> beside) throws AssetException {
        return load(
                (HEAD.replace('1', '2') + ",\n" + members.replace('\'', '"') + "}").getBytes(StandardCharsets.UTF_8),
                beside);
    }

    public static Scene load(byte[] file) throws AssetException {
        String edits = ScatterEdits.none().plant(-80, 50, 3, 0).toText();
        return load(file, Map.of("wood.edits", edits.getBytes(StandardCharsets.UTF_8)));
    }

    private static Scene load(byte[] file, Map<String, byte[]> beside) throws AssetException {
        return Scenes.load(
                        name -> name.equals("s.json")
                                ? new ByteArrayInputStream(file)
                                : beside.containsKey(name) ? new ByteArrayInputStream(beside.get(name)) : null,
                        "s.json",
                        Fixtures::find)
                .asset();
    }

    static Loaded<?> find(String name) {
        return switch (name) {
            case "post" -> Loaded.of(post());
            case "acrobat" -> Loaded.of(acrobat());
            case "ramp" -> Loaded.of(ArgbImage.wrap(2, 1, new int[] {0xFF000000, 0xFFFFFFFF}));
            case "dunes" -> Loaded.<HeightField>of((x, z) -> x / 10);
            case "slide" -> Loaded.of(slide());
            case "shot" -> Loaded.of(shot());
            case "puff" ->
                Loaded.of(Effect.of(EffectEmitter.builder("puff")
                        .burst(0, 10)
                        .life(Quantity.of(1))
                        .speed(Quantity.between(1, 2))
                        .build()));
            default -> null;
        };
    }

    /** A pyramid 2 m tall whose base is 0.8 m from its axis, on one bone. */
    static CharacterModel post() {
        SkinnedMesh.Builder mesh = SkinnedMesh.builder();
        for (float[] at : new float[][] {{0, 25, 0}, {10, 0, 0}, {0, 0, 10}, {-10, 0, 0}, {0, 0, -10}}) {
            mesh.vertex(at[0], at[1], at[2], at[0], at[1], at[2], 0, 0).weight(0);
        }
        for (int side = 0; side < 4; side++) {
            mesh.triangle(0, 1 + (side + 1) % 4, 1 + side);
        }
        return CharacterModel.builder()
                .mesh(mesh.build())
                .material(ToonMaterial.builder("all", 4).build())
                .bone(Bone.builder("上半身").position(0, 12, 0).build())
                .build();
    }

    /** The post with a physically based material and two clips. */
    static CharacterModel acrobat() {
        return CharacterModel.builder()
                .mesh(post().mesh())
                .surface(SurfaceMaterial.builder("all", 4, SurfaceMaterial.Shading.PBR)
                        .baseColor(1, 0, 0, 1)
                        .build())
                .bone(post().bones().get(0))
                .clip(slide().withName("First"))
                .clip(slide().withName("Second"))
                .build();
    }

    /** Along +X at a metre a second, for 8 seconds. */
    private static Motion slide() {
        Motion.Builder motion = Motion.builder();
        motion.bone("上半身")
                .key(0, new Vector3f(), new Quaternionf())
                .key(240, new Vector3f(100, 0, 0), new Quaternionf());
        return motion.build();
    }

    /** MMD's default camera, and a red light from above. */
    private static Motion shot() {
        Motion.Builder motion = Motion.builder().light(0, new Vector3f(1, 0, 0), new Vector3f(0, -1, 0));
        motion.camera().key(30, new Vector3f(0, 10, 0), new Vector3f(), -45, 30, true);
        return motion.build();
    }
}
