package dev.karakuri.content.internal.cat;

import static dev.karakuri.content.internal.cat.Solid.ball;
import static dev.karakuri.content.internal.cat.Solid.ellipsoid;
import static dev.karakuri.content.internal.cat.Solid.limb;

/** The sculpture: head, trunk and limbs as one smooth solid. */
final class Anatomy {
    /** The way that the left arm points at rest. */
    static final Vec ALONG_ARM =
            Bone.WRIST.position().minus(Bone.ARM.position()).unit();

    /** The way that the left palm faces at rest. */
    static final Vec PALM = Vec.BACK.cross(ALONG_ARM).times(-1);

    static final Vec PAW = Bone.WRIST.position().plus(ALONG_ARM, 0.48);

    /** The height at which the head's texture gives way to the body's, under the scarf. */
    static final double COLLAR = 9.45;

    /** The head without its muzzle. */
    static final Solid SKULL = ellipsoid(new Vec(0, 11.85, 0), 2.52, 2.1, 2.2)
            .blend(ellipsoid(new Vec(0, 11.02, -0.1), 2.78, 1.42, 2.05), 0.4);

    static final Solid HEAD = SKULL.blend(ellipsoid(new Vec(0, 10.82, -1.82), 0.78, 0.56, 0.68), 0.4)
            .blend(ellipsoid(new Vec(0, 10.52, -1.42), 0.8, 0.58, 0.8), 0.3);

    static final Solid TRUNK = ellipsoid(new Vec(0, 5.85, -0.05), 1.82, 1.85, 1.55)
            .blend(ellipsoid(new Vec(0, 7.85, 0), 1.25, 1.4, 1.05), 0.7)
            .blend(limb(new Vec(0, 8.6, 0), 0.7, new Vec(0, 10, 0), 0.7), 0.3);

    static final Solid ARM = limb(Bone.ARM.position().plus(ALONG_ARM, -0.1), 0.53, Bone.WRIST.position(), 0.52)
            .blend(limb(PAW.plus(0, 0, -0.1), 0.6, PAW.plus(0, 0, 0.1), 0.6), 0.3);

    static final Solid LEG = limb(Bone.LEG.position(), 0.98, Bone.KNEE.position(), 0.7)
            .blend(limb(Bone.KNEE.position().plus(0, -0.3, 0.02), 0.66, Bone.ANKLE.position(), 0.58), 0.08)
            .blend(ellipsoid(new Vec(1.02, 0.42, -0.58), 0.76, 0.64, 1.02), 0.4)
            .blend(ball(new Vec(0.95, 0.4, 0.15), 0.5), 0.15)
            .aboveGround(0.2);

    private static final Solid BELOW_WAIST = TRUNK.blend(LEG.paired(0.05), 0.35);
    private static final Solid BELOW_NECK = BELOW_WAIST.blend(ARM.paired(0.01), 0.3);
    private static final Solid AT_NECK = TRUNK.blend(ARM.paired(0.01), 0.3).blend(HEAD, 0.2);

    /** At each height, only the parts that reach it are measured. */
    static final Solid WHOLE =
            (x, y, z) -> (y > 10.5 ? HEAD : y > 8.8 ? AT_NECK : y > 5 ? BELOW_NECK : BELOW_WAIST).distance(x, y, z);

    /** The corner of a box that holds the left half, whose opposite corner is (0, 0, -z). */
    static final Vec EXTENT = new Vec(5.1, 14.1, 2.7);

    private Anatomy() {}
}
