package dev.karakuri.effects.internal.convert;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.effects.internal.context.LoadContext;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Force;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.ParticleShading;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Thrust;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says what a libGDX 3D effect, as its Flame editor saves it, does in our own terms. */
public final class PfxImporter {
    private static final double FRAME_SECONDS = 1.0 / 60;

    /** libGDX emits by the whole milliseconds of each frame. */
    private static final double COUNTED_SECONDS = 0.016;

    private static final int MOST_REGIONS = 1024;

    private final JsonTree root;
    private final LoadContext loading;

    /** The influencers that name other files take their entries of the file's {@code data} in turn. */
    private int nextData;

    private long cutPixels;

    private PfxImporter(JsonTree root, LoadContext loading) {
        this.root = root;
        this.loading = loading;
    }

    public static Effect convert(JsonTree root, LoadContext loading) throws AssetException {
        PfxImporter importer = new PfxImporter(root, loading);
        Effect.Builder effect = Effect.builder();
        JsonTree current = root;
        try {
            for (JsonTree controller : root.get("resource").get("controllers").asList()) {
                current = controller;
                effect.add(importer.controller(controller));
            }
            return effect.build();
        } catch (IllegalArgumentException e) {
            throw current.error(Text.printable(String.valueOf(e.getMessage())));
        }
    }

    private EffectEmitter controller(JsonTree controller) throws AssetException {
        JsonTree name = controller.find("name");
        EmitterBuilder builder = EffectEmitter.builder(
                name == null || name.isNull() ? "" : name.isString() ? name.asString() : name.toString());
        builder.alpha(Quantity.of(1))
                .blend(Blend.PREMULTIPLIED)
                .shading(ParticleShading.builder().colorPremultiplied(true).build());
        JsonTree regions = null;
        boolean accelerates = false;
        for (JsonTree influencer : controller.listOrEmpty("influencers")) {
            String kind = PfxValues.classOf(influencer);
            switch (kind) {
                case "RegionInfluencer$Single", "RegionInfluencer$Random", "RegionInfluencer$Animated" ->
                    regions = influencer;
                case "SpawnInfluencer" -> {
                    nextData += PfxValues.classOf(influencer.get("spawnShape")).contains("Mesh") ? 1 : 0;
                    PfxShapes.apply(influencer.get("spawnShape"), loading, builder);
                }
                case "ScaleInfluencer" -> builder.size(PfxValues.scaled(influencer.get("value")));
                case "ColorInfluencer$Single" -> {
                    JsonTree alpha = influencer.get("alpha");
                    builder.color(PfxValues.gradient(influencer.get("color")))
                            .alpha(GdxImporter.quantity(
                                    PfxValues.low(alpha), PfxValues.high(alpha), false, PfxValues.curve(alpha)));
                }
                case "ColorInfluencer$Random" -> {
                    Quantity any = Quantity.between(0, 1);
                    builder.rgb(any, any, any).alpha(any);
                }
                case "DynamicsInfluencer" -> accelerates |= dynamics(influencer, hasModel(controller), builder);
                case "ModelInfluencer$Single", "ModelInfluencer$Random" -> model(influencer, builder);
                case "ParticleControllerInfluencer$Single", "ParticleControllerInfluencer$Random" -> {
                    nextData++;
                    leaveOut(
                            influencer,
                            "the effect that each particle carries is left out, and they are drawn as dots");
                }
                case "ParticleControllerFinalizerInfluencer" -> {}
                default -> leaveOut(influencer, Text.quote(kind) + " is left out");
            }
        }
        emission(controller.get("emitter"), accelerates, builder);
        String renderer = PfxValues.classOf(controller.get("renderer"));
        if (renderer.equals("BillboardRenderer") || renderer.equals("PointSpriteRenderer")) {
            List<String> files = assets(
                    root.get("unique").find(renderer.startsWith("Bill") ? "billboardBatch" : "pointSpriteBatch"));
            if (files.isEmpty()) {
                loading.warn("missing-texture", controller.line(), "the effect names no texture; drawn as a soft dot");
            } else {
                textures(files.get(0), regions, renderer.startsWith("Bill"), builder);
            }
        }
        return builder.build();
    }

    private static boolean hasModel(JsonTree controller) throws AssetException {
        for (JsonTree influencer : controller.listOrEmpty("influencers")) {
            if (PfxValues.classOf(influencer).startsWith("ModelInfluencer")) {
                return true;
            }
        }
        return false;
    }

    private static void emission(JsonTree emitter, boolean accelerates, EmitterBuilder builder) throws AssetException {
        boolean continuous = emitter.booleanOr("continous", false);
        int capacity = emitter.get("maxParticleCount").asInt();
        int minimum = Math.min(emitter.intOr("minParticleCount", 0), capacity);
        Quantity rate = PfxValues.scaled(emitter.get("emission"), COUNTED_SECONDS / FRAME_SECONDS, 0);
        Quantity delay = PfxValues.isActive(emitter.get("delay"))
                ? GdxImporter.map(PfxValues.low(emitter.get("delay")), millis -> Math.max(0, millis) / 1000)
                : PfxValues.ZERO;
        Quantity duration = GdxImporter.map(
                PfxValues.low(emitter.get("duration")), millis -> Math.max(FRAME_SECONDS, millis / 1000));
        // libGDX's first birth comes after one interval, and ours at once.
        double wait = minimum == 0 && !rate.varies() && rate.least() > 0
                ? Math.min(firstBirth(PfxValues.mean(rate)), continuous ? 100 : duration.least() - 0.002)
                : 0;
        builder.delay(GdxImporter.map(delay, seconds -> seconds + wait))
                .looping(continuous)
                .rest(continuous ? delay : PfxValues.ZERO)
                .duration(continuous ? duration : GdxImporter.map(duration, seconds -> seconds - wait + 0.001));
        if (capacity > 0) {
            builder.capacity(capacity).minimum(minimum).rate(rate);
        }

        // libGDX moves a particle by a whole frame's push in the frame of its birth, which puts it that far ahead.
        double lead = !accelerates ? 0 : minimum > 0 ? FRAME_SECONDS / 2 : FRAME_SECONDS;
        JsonTree offset = emitter.get("lifeOffset");
        builder.life(GdxImporter.sharedIfDrawn(PfxValues.scaled(emitter.get("life"), 0.001, lead)))
                .startAge(
                        PfxValues.isActive(offset)
                                ? GdxImporter.sharedIfDrawn(PfxValues.scaled(offset, 0.001, lead))
                                : Quantity.of((float) lead));
    }

    /** Of a sparse stream, it is the middle of the frame in which the interval ends. */
    private static double firstBirth(double rate) {
        double frames = 1 / (rate * FRAME_SECONDS);
        return FRAME_SECONDS * (frames > 1 ? Math.ceil(frames) - 0.5 : frames);
    }

    /** Returns whether any of it accelerates the particles. */
    private boolean dynamics(JsonTree influencer, boolean isModel, EmitterBuilder builder) throws AssetException {
        boolean accelerates = false;
        boolean turns = false;
        for (JsonTree modifier : influencer.listOrEmpty("velocities")) {
            String kind = PfxValues.classOf(modifier).replace("DynamicsModifier$", "");
            accelerates |= kind.endsWith("Acceleration");
            switch (kind) {
                case "CentripetalAcceleration" ->
                    builder.force(Force.attractor(PfxValues.scaled(modifier.get("strengthValue"), -1, 0)));
                case "BrownianAcceleration" ->
                    builder.thrust(Thrust.brownian(PfxValues.scaled(modifier.get("strengthValue"))));
                case "PolarAcceleration", "TangentialAcceleration" -> {
                    Quantity strength = PfxValues.scaled(modifier.get("strengthValue"));
                    Quantity phi = PfxValues.scaled(modifier.get("phiValue"));
                    Quantity theta = PfxValues.scaled(modifier.get("thetaValue"));
                    builder.thrust(
                            kind.startsWith("Polar")
                                    ? Thrust.along(strength, phi, theta)
                                    : Thrust.around(strength, phi, theta));
                }
                case "Rotational2D", "Rotational3D" -> {
                    Quantity speed = PfxValues.scaled(modifier.get("strengthValue"));
                    if (turns || kind.endsWith("3D") != isModel) {
                        leaveOut(modifier, "this " + kind + " is left out");
                    } else if (isModel) {
                        builder.tumble(speed);
                        leaveOut(modifier, "the axis of Rotational3D is left out; each particle tumbles about its own");
                    } else {
                        builder.spin(speed);
                    }
                    turns = true;
                }
                default -> leaveOut(modifier, Text.quote(kind) + " is left out");
            }
            if (modifier.booleanOr("isGlobal", false) && kind.matches("(Polar|Tangential|Centripetal).*")) {
                leaveOut(modifier, "\"global\" is left out of " + kind + ", which moves and turns with the effect");
            }
        }
        return accelerates;
    }

    private void model(JsonTree influencer, EmitterBuilder builder) throws AssetException {
        List<JsonTree> data = root.listOrEmpty("data");
        List<String> files = assets(nextData < data.size() ? data.get(nextData) : null);
        nextData++;
        if (files.size() > 1) {
            leaveOut(influencer, "of its " + files.size() + " models only the first is used");
        }
        builder.geometry(ParticleGeometry.of(loading.mesh(files.isEmpty() ? "" : files.get(0), influencer.line())))
                .blend(Blend.ALPHA)
                .shading(ParticleShading.builder().lit(true).build());
    }

    /** The base names of the files that an entry points to, since libGDX too looks for them beside the effect. */
    private List<String> assets(@Nullable JsonTree entry) throws AssetException {
        List<String> files = new ArrayList<>();
        List<JsonTree> assets = root.listOrEmpty("assets");
        for (JsonTree index : entry == null ? List.<JsonTree>of() : entry.listOrEmpty("indices")) {
            if (index.asInt() < 0 || index.asInt() >= assets.size()) {
                throw index.mismatch("the index of one of the " + assets.size() + " assets");
            }
            JsonTree file = assets.get(index.asInt()).find("filename");
            if (file != null && file.isString()) {
                files.add(loading.baseName(file.asString()));
            }
        }
        return files;
    }

    private void textures(String file, @Nullable JsonTree influencer, boolean hasAspect, EmitterBuilder builder)
            throws AssetException {
        List<JsonTree> regions = influencer == null ? List.of() : influencer.listOrEmpty("regions");
        if (influencer == null || regions.isEmpty()) {
            builder.textures(file);
            return;
        }
        String kind = PfxValues.classOf(influencer);
        String[] names = new String[kind.endsWith("Single") ? 1 : regions.size()];
        if (names.length > MOST_REGIONS) {
            throw influencer.error("has more than the limit of " + MOST_REGIONS + " regions");
        }
        for (int i = 0; i < names.length; i++) {
            names[i] = cut(file, regions.get(i));
        }
        builder.textures(names)
                .aspect(
                        hasAspect
                                ? Math.max(
                                        1e-4f, Math.min(1e4f, 2 * regions.get(0).floatOr("halfInvAspectRatio", 0.5f)))
                                : 1);
        if (names.length > 1) {
            builder.frame(
                    kind.endsWith("Random")
                            ? Quantity.between(0, names.length - 1e-3f)
                            : Quantity.of(names.length - 1f).times(Curve.RISE));
        }
    }

    /** The name of the image of one region. */
    private String cut(String file, JsonTree region) throws AssetException {
        ArgbImage page = loading.image(file);
        if (page == null) {
            return file;
        }
        int left = pixel(region.floatOr("u", 0), page.width() - 1, page.width());
        int top = pixel(region.floatOr("v", 0), page.height() - 1, page.height());
        int width = Math.max(1, pixel(region.floatOr("u2", 0), page.width(), page.width()) - left);
        int height = Math.max(1, pixel(region.floatOr("v2", 0), page.height(), page.height()) - top);
        if (width == page.width() && height == page.height()) {
            return file;
        }
        cutPixels += (long) width * height;
        if (cutPixels > Limits.IMAGE_PIXELS) {
            throw region.error("the regions come to more than the limit of " + Limits.IMAGE_PIXELS + " pixels");
        }
        String name = file + " at " + left + "," + top + " " + width + "x" + height;
        loading.derive(
                name,
                () -> ArgbImage.wrap(
                        width,
                        height,
                        IntStream.range(0, width * height)
                                .map(i -> page.pixel(left + i % width, top + i / width))
                                .toArray()));
        return name;
    }

    private static int pixel(float share, int most, int side) {
        return Math.max(0, Math.min(most, Math.round(share * side)));
    }

    private void leaveOut(JsonTree part, String message) {
        loading.warn("not-imported", part.line(), message);
    }
}
