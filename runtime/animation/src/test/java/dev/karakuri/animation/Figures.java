package dev.karakuri.animation;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Small models and motions for tests, and ways to compare poses. */
public final class Figures {
    static final Vector3fc STILL = new Vector3f();
    static final Quaternionfc UNTURNED = new Quaternionf();

    /** Model units that {@link #walk} covers in its one second. */
    static final float STRIDE = 10;

    private Figures() {}

    /** A figure with the standard bones, whose legs are {@code size} times 9.6 units long. */
    static CharacterModel.Builder person(float size) {
        CharacterModel.Builder model = CharacterModel.builder()
                .bone(bone("全ての親", -1, 0, 0, 0).build())
                .bone(bone("センター", 0, 0, 8 * size, 0).build())
                .bone(bone("上半身", 1, 0, 12 * size, 0).build())
                .bone(bone("首", 2, 0, 16 * size, 0).build())
                .bone(bone("頭", 3, 0, 17 * size, 0).build())
                .bone(bone("両目", 4, 0, 20 * size, 0).build())
                .bone(bone("左目", 4, 0.4f, 18 * size, -0.6f)
                        .append(5, 1, true, false)
                        .build())
                .bone(bone("右目", 4, -0.4f, 18 * size, -0.6f)
                        .append(5, 1, true, false)
                        .build())
                .bone(bone("右腕", 2, -1.5f, 15 * size, 0).build())
                .bone(bone("右手首", 8, -6, 15 * size, 0).build())
                .morph(Morph.builder("まばたき", Morph.Kind.VERTEX).build());
        addLeg(model, "左", 10, 1, size);
        addLeg(model, "右", 17, -1, size);
        return model;
    }

    private static void addLeg(CharacterModel.Builder model, String side, int first, float x, float size) {
        Vector3f kneeLower = new Vector3f((float) -Math.PI, 0, 0);
        Vector3f kneeUpper = new Vector3f((float) Math.toRadians(-0.5), 0, 0);
        model.bone(bone(side + "足", 1, x, 10.6f * size, 0).build())
                .bone(bone(side + "ひざ", first, x, 5.8f * size, -0.05f * size).build())
                .bone(bone(side + "足首", first + 1, x, size, 0).build())
                .bone(bone(side + "つま先", first + 2, x, 0, -2 * size).build())
                .bone(bone(side + "足ＩＫ", 0, x, size, 0).build())
                .bone(bone(side + "つま先ＩＫ", first + 4, x, 0, -2 * size).build())
                .bone(bone(side + "足D", 1, x, 10.6f * size, 0)
                        .layer(1)
                        .append(first, 1, true, false)
                        .build())
                .ikChain(IkChain.builder(first + 4, first + 2)
                        .link(first + 1, kneeLower, kneeUpper)
                        .link(first)
                        .build())
                .ikChain(IkChain.builder(first + 5, first + 3)
                        .iterations(3)
                        .stepLimit(4)
                        .link(first + 2)
                        .build());
    }

    /** One second of walking forwards. The left foot is planted for frames 0 to 15, and the right for 15 to 30. */
    static Motion walk() {
        Motion.Builder walk = Motion.builder().event(0, "left").event(0.5, "right");
        walk.bone("センター")
                .key(0, v(0, -1, 0), UNTURNED)
                .key(15, v(0.3f, -1, -STRIDE / 2), UNTURNED)
                .key(30, v(0, -1, -STRIDE), UNTURNED);
        walk.bone("左足ＩＫ")
                .key(0, v(0, 0, -2.5f), UNTURNED)
                .key(15, v(0, 0, -2.5f), UNTURNED)
                .key(22, v(0, 1.5f, -7), UNTURNED)
                .key(30, v(0, 0, -12.5f), UNTURNED);
        walk.bone("右足ＩＫ")
                .key(0, v(0, 0, 2.5f), UNTURNED)
                .key(7, v(0, 1.5f, -2), UNTURNED)
                .key(15, v(0, 0, -7.5f), UNTURNED);
        return walk.build().withLegLength(9.6f);
    }

    /** A motion that holds one bone. */
    static Motion holding(String bone, Vector3fc offset, Quaternionfc rotation) {
        Motion.Builder motion = Motion.builder();
        motion.bone(bone).key(0, offset, rotation);
        return motion.build();
    }

    static Bone.Builder bone(String name, int parent, float x, float y, float z) {
        return Bone.builder(name).parent(parent).position(x, y, z);
    }

    static CharacterModel.Builder skeleton(Bone.Builder... bones) {
        CharacterModel.Builder model = CharacterModel.builder();
        for (Bone.Builder bone : bones) {
            model.bone(bone.build());
        }
        return model;
    }

    static Puppet playing(CharacterModel.Builder model, Motion motion) {
        Puppet puppet = Puppet.of(model.build());
        puppet.play(motion);
        return puppet;
    }

    public static Vector3f v(double x, double y, double z) {
        return new Vector3f((float) x, (float) y, (float) z);
    }

    public static Quaternionf aboutX(double degrees) {
        return new Quaternionf().rotationX((float) Math.toRadians(degrees));
    }

    static Quaternionf aboutY(double degrees) {
        return new Quaternionf().rotationY((float) Math.toRadians(degrees));
    }

    static Quaternionf aboutZ(double degrees) {
        return new Quaternionf().rotationZ((float) Math.toRadians(degrees));
    }

    static Vector3f positionOf(Puppet puppet, String bone) {
        return puppet.bone(bone).modelPosition(new Vector3f());
    }

    static Quaternionf rotationOf(Puppet puppet, String bone) {
        return puppet.bone(bone).modelRotation(new Quaternionf());
    }

    public static double degreesBetween(Quaternionfc a, Quaternionfc b) {
        Quaternionf between = a.conjugate(new Quaternionf()).mul(b);
        return Math.toDegrees(2 * Math.atan2(v(between.x, between.y, between.z).length(), Math.abs(between.w)));
    }

    public static void assertNear(Vector3fc actual, Vector3fc expected) {
        assertNear(actual, expected, 1e-3f);
    }

    public static void assertNear(Vector3fc actual, Vector3fc expected, float tolerance) {
        assertThat(actual.distance(expected))
                .as("distance from %s to %s", actual, expected)
                .isLessThan(tolerance);
    }

    public static void assertNear(Quaternionfc actual, Quaternionfc expected) {
        assertThat(degreesBetween(actual, expected))
                .as("degrees from %s to %s", actual, expected)
                .isLessThan(0.02);
    }
}
