package dev.karakuri.effects.internal.convert;

import dev.karakuri.assets.ArgbImage;
import dev.karakuri.effects.internal.context.LoadContext;
import dev.karakuri.effects.internal.parse.GdxEmitter;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Quantity;
import java.util.Arrays;
import java.util.List;

/** Carries over a libGDX emitter's images, and the blending that depends on them. */
final class GdxImages {
    private GdxImages() {}

    static void apply(GdxEmitter emitter, LoadContext loading, EmitterBuilder builder) {
        GdxEmitter.Options options = emitter.options();
        builder.blend(options.additive() ? Blend.ADDITIVE : Blend.ALPHA)
                .regionAspect(emitter.look().height() == null)
                .premultipliedRegion(options.premultiplied());
        if (options.images().isEmpty()) {
            loading.warn("missing-texture", emitter.line(), "the emitter names no image; drawn as a soft dot");
            return;
        }
        List<String> names =
                options.spriteMode().equals("single") ? options.images().subList(0, 1) : options.images();
        if (names.size() > 1) {
            Quantity count = Quantity.of(names.size() - 1e-3f);
            builder.frame(
                    options.spriteMode().equals("random")
                            ? Quantity.between(0, count.most())
                            : count.times(Curve.RISE));
        }
        ArgbImage first = loading.image(names.get(0));
        if (first != null && emitter.look().height() == null) {
            builder.aspect(Math.max(1e-4f, Math.min(1e4f, first.height() / (float) first.width())));
        }
        // Most games premultiply while packing an atlas, so the loose image beside the file may still be straight.
        if (options.premultiplied() && first != null && isPremultiplied(first)) {
            if (options.additive()) {
                names = names.stream().map(name -> asLight(name, loading)).toList();
            } else {
                builder.blend(Blend.PREMULTIPLIED);
            }
        }
        builder.textures(names.toArray(String[]::new));
    }

    private static boolean isPremultiplied(ArgbImage image) {
        return Arrays.stream(image.pixels())
                .allMatch(pixel ->
                        Math.max((pixel >> 16) & 255, Math.max((pixel >> 8) & 255, pixel & 255)) <= pixel >>> 24);
    }

    /** The name of an opaque copy, which additive blending does not multiply by its alpha a second time. */
    private static String asLight(String name, LoadContext loading) {
        ArgbImage image = loading.image(name);
        if (image == null) {
            return name;
        }
        String copy = name + " as light";
        loading.derive(
                copy,
                () -> ArgbImage.wrap(
                        image.width(),
                        image.height(),
                        Arrays.stream(image.pixels())
                                .map(pixel -> pixel | 0xff000000)
                                .toArray()));
        return copy;
    }
}
