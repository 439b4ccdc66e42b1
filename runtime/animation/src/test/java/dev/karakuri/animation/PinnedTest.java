package dev.karakuri.animation;

import static dev.karakuri.animation.Figures.STILL;
import static dev.karakuri.animation.Figures.bone;
import static dev.karakuri.animation.Figures.person;
import static dev.karakuri.animation.Figures.v;
import static dev.karakuri.animation.Figures.walk;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.function.ToIntFunction;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** The same input gives the same bits, on every machine and in every version. */
class PinnedTest {
    private final Random random = new Random(11);
    private final CharacterModel model = model();

    @Test
    void aPoseKeepsItsBits() {
        assertThat(hash(dancing(), PinnedTest::bones)).isEqualTo(715314693);
    }

    @Test
    void aSkinnedMeshKeepsItsBits() {
        assertThat(hash(
                        dancing(),
                        puppet -> Arrays.hashCode(puppet.skin().vertices())
                                + Arrays.hashCode(puppet.skin().surface())
                                + puppet.skin().materials().get(0).diffuse().hashCode()))
                .isEqualTo(-378267035);
    }

    @Test
    void aWalkOverHillsWithAGazeKeepsItsBits() {
        Puppet puppet = Puppet.builder(model).fitLegs(true).build();
        puppet.root().setYaw(0.6f).setScale(1.1f);
        puppet.setGround((x, z) -> 0.3 * StrictMath.sin(x) * StrictMath.cos(0.7 * z));
        puppet.play(walk()).setLooping(true).setRootMotion(true);
        puppet.lookAt(-1, 2, 4, 0.8f);
        assertThat(hash(puppet, PinnedTest::bones)).isEqualTo(84731086);
    }

    @Test
    void thePalettesLooseBoundsHoldEveryKindOfVertex() {
        Puppet puppet = dancing();
        Vector3f[] corners = {new Vector3f(), new Vector3f(), new Vector3f(), new Vector3f()};
        for (int step = 0; step < 100; step++) {
            puppet.update(1 / 47.0);
            puppet.palette().bounds(corners[0], corners[1]);
            puppet.skin().bounds(corners[2], corners[3]);
            assertThat(corners[2].min(corners[0])).isEqualTo(corners[0]);
            assertThat(corners[3].max(corners[1])).isEqualTo(corners[1]);
        }
    }

    private static int hash(Puppet puppet, ToIntFunction<Puppet> measure) {
        int hash = 0;
        for (int step = 0; step < 100; step++) {
            puppet.update(1 / 47.0);
            hash = 31 * hash + measure.applyAsInt(puppet);
        }
        return hash;
    }

    private static int bones(Puppet puppet) {
        int hash = 0;
        for (int bone = 0; bone < puppet.model().bones().size(); bone++) {
            Vector3f at = puppet.bone(bone).position(new Vector3f());
            Quaternionf turn = puppet.bone(bone).modelRotation(new Quaternionf());
            hash = 31 * hash + Arrays.hashCode(new float[] {at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w});
        }
        return hash;
    }

    private Puppet dancing() {
        Puppet puppet = Puppet.of(model);
        puppet.play(walk()).setLooping(true).setRootMotion(true);
        puppet.play(dance(), 1).setLooping(true).setSpeed(1.3);
        puppet.addLayer()
                .setAdditive(true)
                .setWeight(0.4f)
                .setMask(BoneMask.of(model, "上半身"))
                .play(dance());
        return puppet;
    }

    private Motion dance() {
        Motion.Builder motion = Motion.builder();
        for (int frame = 0; frame <= 40; frame += 8) {
            for (Bone bone : model.bones()) {
                Easing easing = Easing.of(random.nextInt(128), 10, 100, random.nextInt(128));
                boolean moves = bone.name().matches("センター|.*ＩＫ");
                motion.bone(bone.name())
                        .key(frame, moves ? vector() : STILL, rotation())
                        .easing(easing, Easing.LINEAR, Easing.SMOOTH, easing);
            }
            for (Morph morph : model.morphs()) {
                motion.morph(morph.name()).key(frame, random.nextFloat());
            }
        }
        motion.ik("右足ＩＫ").key(0, true).key(20, false);
        return motion.build();
    }

    private CharacterModel model() {
        SkinnedMesh.Builder mesh = SkinnedMesh.builder();
        Morph.Builder bulge = Morph.builder("bulge", Morph.Kind.VERTEX);
        for (int i = 0; i < 100; i++) {
            Vector3f at = vector().mul(5, 10, 2).add(0, 10, 0);
            mesh.vertex(at.x, at.y, at.z, 0.6f, 0, 0.8f, 0.5f, 0.5f);
            int bone = i % 25;
            switch (i / 20) {
                case 0 -> mesh.weight(bone);
                case 1 -> mesh.weights(bone, bone + 1, random.nextFloat());
                case 2 -> mesh.weights(bone, bone + 1, bone + 2, 4, 0.1f, 0.2f, 0.3f, 0.4f);
                case 3 ->
                    mesh.sphericalWeights(bone, bone + 1, random.nextFloat(), at.add(vector()), vector(), vector());
                default -> mesh.dualQuaternionWeights(bone, bone + 1, bone + 2, 9, 0.4f, 0.3f, 0.2f, 0.1f);
            }
            bulge.vertex(i, random.nextFloat(), 0.1f, -0.2f);
        }
        return person(1)
                .bone(bone("twist", 8, -3, 15, 0).fixedAxis(1, 0.1f, 0).build())
                .bone(bone("half", 2, 2, 14, 0).append(1, -0.5f, true, true).build())
                .bone(bone("late", 25, 3, 14, 0)
                        .append(9, 0.3f, true, true)
                        .appendsLocally(true)
                        .afterPhysics(true)
                        .build())
                .bone(bone("腕ＩＫ", 2, -5, 14, -1).build())
                .ikChain(IkChain.builder(27, 9)
                        .iterations(8)
                        .link(8, v(-1, -1, -1), v(1, 1, 1))
                        .link(1)
                        .build())
                .mesh(mesh.triangle(0, 1, 2).build())
                .material(ToonMaterial.builder("all", 1).build())
                .morph(bulge.build())
                .morph(Morph.builder("slide", Morph.Kind.UV).uv(3, 0.2f, 0.1f).build())
                .morph(Morph.builder("nod", Morph.Kind.BONE)
                        .bone(4, vector(), rotation())
                        .build())
                .morph(Morph.builder("blush", Morph.Kind.MATERIAL)
                        .material(MaterialChange.multiplying(0)
                                .diffuse(1, 0.5f, 0.5f, 1)
                                .build())
                        .build())
                .morph(Morph.builder("all", Morph.Kind.GROUP)
                        .member(1, 0.5f)
                        .member(3, 0.7f)
                        .build())
                .build();
    }

    private Vector3f vector() {
        return v(2 * random.nextFloat() - 1, 2 * random.nextFloat() - 1, 2 * random.nextFloat() - 1);
    }

    private Quaternionf rotation() {
        Vector3f axis = vector();
        return new Quaternionf(axis.x, axis.y, axis.z, 3);
    }
}
