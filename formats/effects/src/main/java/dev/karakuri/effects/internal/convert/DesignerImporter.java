package dev.karakuri.effects.internal.convert;

import dev.karakuri.assets.AssetException;
import dev.karakuri.effects.internal.context.LoadContext;
import dev.karakuri.effects.internal.parse.DesignerFile;
import dev.karakuri.effects.internal.parse.Numbers;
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
public final class DesignerImporter {
    private static final int GL_ONE = 1;
    private static final int GL_SRC_ALPHA = 770;
    private static final int GL_ONE_MINUS_SRC_ALPHA = 771;
    private static final int GL_DST_ALPHA = 772;
    private static final float FRAME_SECONDS = 1f / 60;

    /** Starling draws no size below this. */
    private static final float SMALLEST_PEX_SIZE = 0.1f;

    /** To cocos2d, as a finish size or radius, this means the same as the start. */
    private static final float UNCHANGED = -1;

    private final DesignerFile file;
    private final LoadContext loading;
    private final EmitterBuilder builder;

    /** -1 where the file's Y points down. */
    private final float up;

    /** -1 where cocos2d turns all flight half round, which is what its yCoordFlipped does outside the radial mode. */
    private final float flip;

    private DesignerImporter(DesignerFile file, LoadContext loading) throws AssetException {
        this.file = file;
        this.loading = loading;
        builder = EffectEmitter.builder(file.text("configName").isEmpty() ? "particles" : file.text("configName"));
        up = file.isPex() ? -1 : 1;
        flip = !file.isPex() && file.number("yCoordFlipped") < 0 ? -1 : 1;
    }

    public static Effect convert(DesignerFile file, LoadContext loading) throws AssetException {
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
        float life = Math.max(file.isPex() ? 0.01f : -Float.MAX_VALUE, file.number("particleLifespan"));
        float lifeVariance = file.number("particleLifespanVariance");
        float duration = file.number("duration", -1);
        builder.capacity(capacity)
                .life(Quantity.between(life - lifeVariance, life + lifeVariance))
                .looping(duration < 0);
        if (duration >= 0) {
            builder.duration(Quantity.of(duration < 0.001f ? FRAME_SECONDS : duration));
        }
        if (file.number("emissionRate") > 0) {
            builder.rate(Quantity.of(file.number("emissionRate")));
        } else if (file.isPex()) {
            builder.rate(Quantity.of(Math.min(1e7f, Math.max(1, capacity - 1) / life)));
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
            Quantity start = varied("maxRadius", "maxRadiusVariance", 1);
            Quantity radius = isUnchanged("minRadius") ? start : start.to(varied("minRadius", "minRadiusVariance", 1));
            Quantity angle = varied("angle", "angleVariance", up * flip);
            builder.orbit(
                    radius,
                    Quantity.between(angle.least() + 180, angle.most() + 180),
                    varied("rotatePerSecond", "rotatePerSecondVariance", up * flip));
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
                .speed(varied("speed", "speedVariance", flip))
                .heading(varied("angle", "angleVariance", up))
                .gravity(flip * file.number("gravityx") + 0f, flip * up * file.number("gravityy") + 0f, 0)
                .aligned(isAligned());
        Quantity inward = varied("radialAcceleration", "radialAccelVariance", -flip);
        if (!isZero(inward)) {
            builder.force(Force.attractor(inward));
        }
        Quantity around = varied("tangentialAcceleration", "tangentialAccelVariance", up * flip);
        if (!isZero(around)) {
            builder.force(Force.vortex(around, 0, 0, 1));
        }
    }

    private void look() throws AssetException {
        Quantity size = varied("startParticleSize", "startParticleSizeVariance", 1);
        builder.size(held(
                isUnchanged("finishParticleSize")
                        ? size
                        : size.to(varied("finishParticleSize", "finishParticleSizeVariance", 1)),
                file.isPex() ? SMALLEST_PEX_SIZE : 0,
                1e7f));

        // Both engines turn a particle clockwise on the screen.
        Quantity startAngle = varied("rotationStart", "rotationStartVariance", -1);
        Quantity endAngle = varied("rotationEnd", "rotationEndVariance", -1);
        if (isAligned()) {
            // The heading replaces the start, and the turn from the start to the end stays.
            endAngle = Quantity.between(endAngle.least() - startAngle.most(), endAngle.most() - startAngle.least());
            startAngle = Quantity.of(0);
        }
        if (!isZero(startAngle) || !isZero(endAngle)) {
            builder.angle(startAngle.to(endAngle));
        }

        builder.alpha(channel("Alpha"));
        Quantity red = channel("Red");
        Quantity green = channel("Green");
        Quantity blue = channel("Blue");
        if (isFixedShare(red) && isFixedShare(green) && isFixedShare(blue)) {
            builder.color(Gradient.of(color("startColor"), color("finishColor")));
        } else {
            builder.rgb(red, green, blue);
        }
    }

    /** cocos2d holds a colour's start and end to between 0 and 1 as it draws them; Starling holds only what it shows. */
    private Quantity channel(String name) throws AssetException {
        Quantity channel = varied("startColor" + name, "startColorVariance" + name, 1)
                .to(varied("finishColor" + name, "finishColorVariance" + name, 1));
        return file.isPex() ? channel : held(channel, 0, 1);
    }

    private static boolean isFixedShare(Quantity channel) {
        return channel.startMin() == channel.startMax()
                && channel.endMin() == channel.endMax()
                && channel.least() >= 0
                && channel.most() <= 1;
    }

    private boolean isAligned() throws AssetException {
        return file.number("rotationIsDir") != 0 && file.number("emitterType") == 0;
    }

    private boolean isUnchanged(String key) throws AssetException {
        return !file.isPex() && file.number(key) == UNCHANGED;
    }

    private int color(String key) throws AssetException {
        return Numbers.color(file.number(key + "Red"), file.number(key + "Green"), file.number(key + "Blue"));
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
        String name = loading.baseName(file.text("textureFileName"));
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

    /** Clamps only what can pass its limits, so that a converted file reads well. */
    private static Quantity held(Quantity value, float least, float most) {
        return value.least() < least || value.most() > most ? value.clamped(least, most) : value;
    }

    private static boolean isZero(Quantity range) {
        return range.least() == 0 && range.most() == 0;
    }
}
