package dev.karakuri.effects;

import dev.karakuri.assets.AssetException;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Force;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Spawn;

/**
 * Says what a Particle Designer emitter does in our own terms: a property list as cocos2d plays it, and a .pex as
 * Starling does. The source position is where the emitter stood in the editor, so it is left at the origin.
 */
final class DesignerImporter {
    private static final int GL_ONE = 1;
    private static final int GL_SRC_ALPHA = 770;
    private static final int GL_ONE_MINUS_SRC_ALPHA = 771;
    private static final int GL_DST_ALPHA = 772;
    private static final float FRAME_SECONDS = 1f / 60;

    /** As a finish size or radius, this means the same as the start. */
    private static final float UNCHANGED = -1;

    private final DesignerFile file;
    private final Loading loading;
    private final EmitterBuilder builder;

    /** -1 where the file's Y points down. */
    private final float up;

    private DesignerImporter(DesignerFile file, Loading loading) throws AssetException {
        this.file = file;
        this.loading = loading;
        builder = EffectEmitter.builder(file.text("configName").isEmpty() ? "particles" : file.text("configName"));
        up = file.isPex() || file.number("yCoordFlipped") < 0 ? -1 : 1;
    }

    static Effect convert(DesignerFile file, Loading loading) throws AssetException {
        if (file.find("maxParticles") == null) {
            throw loading.error(1, "has no maxParticles, so it is not a particle emitter");
        }
        DesignerImporter importer = new DesignerImporter(file, loading);
        try {
            importer.emission();
            importer.flight();
            importer.look();
            importer.blend();
            importer.texture();
            return Effect.builder().planar(true).add(importer.builder.build()).build();
        } catch (IllegalArgumentException e) {
            throw loading.error(1, String.valueOf(e.getMessage()));
        }
    }

    private void emission() throws AssetException {
        int capacity = (int) file.number("maxParticles");
        if (capacity < 1) {
            throw loading.error(file.lineOf("maxParticles"), "maxParticles is " + capacity + "; need at least 1");
        }
        float life = file.number("particleLifespan");
        float duration = file.number("duration", -1);
        builder.capacity(capacity)
                .life(varied("particleLifespan", "particleLifespanVariance", 1))
                .looping(duration < 0);
        if (duration >= 0) {
            builder.duration(Quantity.of(duration < 0.001f ? FRAME_SECONDS : duration));
        }
        if (file.number("emissionRate") > 0) {
            builder.rate(Quantity.of(file.number("emissionRate")));
        } else if (file.isPex()) {
            builder.rate(Quantity.of(Math.min(1e7f, Math.max(1, capacity - 1) / Math.max(0.01f, life))));
        } else if (life >= FRAME_SECONDS) {
            builder.rate(Quantity.of(Math.min(1e7f, capacity / life)));
        } else if (duration >= 0 && duration <= FRAME_SECONDS) {
            // A rate of all the particles in less than a frame fills the emitter on each frame that it runs.
            builder.burst(0, capacity);
        } else {
            builder.minimum(capacity);
        }
    }

    private void flight() throws AssetException {
        float type = file.number("emitterType");
        if (type == 1) {
            Quantity start = atLeastZero(varied("maxRadius", "maxRadiusVariance", 1));
            Quantity radius = file.number("minRadius") == UNCHANGED
                    ? start
                    : start.to(varied("minRadius", "minRadiusVariance", 1));
            Quantity angle = varied("angle", "angleVariance", up);
            builder.orbit(
                    radius,
                    Quantity.between(angle.least() + 180, angle.most() + 180),
                    varied("rotatePerSecond", "rotatePerSecondVariance", up));
            return;
        }
        if (type != 0) {
            throw loading.error(
                    file.lineOf("emitterType"), "emitterType is " + type + "; need 0 for gravity or 1 for radial");
        }
        builder.spawn(Spawn.box(
                        2 * Math.abs(file.number("sourcePositionVariancex")),
                        2 * Math.abs(file.number("sourcePositionVariancey")),
                        0))
                .speed(varied("speed", "speedVariance", 1))
                .heading(varied("angle", "angleVariance", up))
                .gravity(file.number("gravityx"), up * file.number("gravityy") + 0f, 0)
                .aligned(file.number("rotationIsDir") != 0);
        Quantity inward = varied("radialAcceleration", "radialAccelVariance", -1);
        if (!isZero(inward)) {
            builder.force(Force.attractor(inward));
        }
        Quantity around = varied("tangentialAcceleration", "tangentialAccelVariance", up);
        if (!isZero(around)) {
            builder.force(Force.vortex(around, 0, 0, 1));
        }
    }

    private void look() throws AssetException {
        Quantity size = atLeastZero(varied("startParticleSize", "startParticleSizeVariance", 1));
        builder.size(
                file.number("finishParticleSize") == UNCHANGED
                        ? size
                        : size.to(atLeastZero(varied("finishParticleSize", "finishParticleSizeVariance", 1))));
        // Both engines turn a particle clockwise on the screen.
        Quantity startAngle = varied("rotationStart", "rotationStartVariance", -1);
        Quantity endAngle = varied("rotationEnd", "rotationEndVariance", -1);
        if (!isZero(startAngle) || !isZero(endAngle)) {
            builder.angle(startAngle.to(endAngle));
        }
        builder.alpha(varied("startColorAlpha", "startColorVarianceAlpha", 1)
                .to(varied("finishColorAlpha", "finishColorVarianceAlpha", 1)));
        Gradient darkest = Gradient.of(color("startColor", -1), color("finishColor", -1));
        Gradient lightest = Gradient.of(color("startColor", 1), color("finishColor", 1));
        if (darkest.equals(lightest)) {
            builder.color(darkest);
        } else {
            builder.color(darkest, lightest);
        }
    }

    private int color(String key, int side) throws AssetException {
        return Numbers.color(
                file.number(key + "Red") + side * file.number(key + "VarianceRed"),
                file.number(key + "Green") + side * file.number(key + "VarianceGreen"),
                file.number(key + "Blue") + side * file.number(key + "VarianceBlue"));
    }

    /** Both engines premultiply a texture as they load it, so a source factor of one still means a straight image. */
    private void blend() throws AssetException {
        int source = (int) file.number("blendFuncSource", GL_SRC_ALPHA);
        int destination = (int) file.number("blendFuncDestination", GL_ONE_MINUS_SRC_ALPHA);
        boolean adds = destination == GL_ONE || destination == GL_DST_ALPHA;
        builder.blend(adds ? Blend.ADDITIVE : Blend.ALPHA);
        if ((source != GL_ONE && source != GL_SRC_ALPHA)
                || (destination != GL_ONE && destination != GL_ONE_MINUS_SRC_ALPHA)) {
            loading.warn(
                    "not-imported",
                    file.lineOf("blendFuncSource"),
                    "the blend function " + source + ", " + destination + " has no equal; drawn as "
                            + (adds ? "additive" : "alpha"));
        }
    }

    private void texture() {
        String name = Loading.baseName(file.text("textureFileName"));
        String data = file.text("textureImageData");
        if (!data.isEmpty() && (name.isEmpty() || !loading.hasFile(name))) {
            name = name.isEmpty() ? "texture.png" : name;
            loading.embed(name, data, file.lineOf("textureImageData"));
        }
        if (name.isEmpty()) {
            loading.warn("missing-texture", 1, "the emitter names no texture; drawn as a soft dot");
        } else {
            builder.textures(name);
        }
    }

    private Quantity varied(String key, String varianceKey, float sign) throws AssetException {
        float middle = sign * file.number(key) + 0f;
        float variance = file.number(varianceKey);
        return Quantity.between(middle - variance, middle + variance);
    }

    private static Quantity atLeastZero(Quantity range) {
        return Quantity.between(Math.max(0, range.least()), Math.max(0, range.most()));
    }

    private static boolean isZero(Quantity range) {
        return range.least() == 0 && range.most() == 0;
    }
}
