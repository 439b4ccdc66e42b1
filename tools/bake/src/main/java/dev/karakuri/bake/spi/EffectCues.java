package dev.karakuri.bake.spi;

import dev.karakuri.assets.Loaded;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.Extent;
import dev.karakuri.scene.EffectCue;

/** Places an effect that comes without a scene. */
public final class EffectCues {
    /** A 2D effect larger than this is in pixels. */
    private static final float LARGEST_IN_METRES = 20;
    /** Metres across that such an effect gets among things that are in metres. */
    private static final float PIXEL_EFFECT_SIZE = 2;

    private EffectCues() {}

    /** A cue at the origin. Among things that are in metres, an effect in pixels is scaled to stand on the ground. */
    public static EffectCue of(Loaded<Effect> effect, boolean amongMetres) {
        EffectCue.Builder cue = EffectCue.builder(effect);
        Extent extent =
                amongMetres && effect.asset().isPlanar() ? effect.asset().measure() : new Extent();
        if (!extent.isEmpty()) {
            float size = Math.max(
                    extent.max().x() - extent.min().x(),
                    extent.max().y() - extent.min().y());
            if (size > LARGEST_IN_METRES) {
                float scale = Math.max(1e-6f, PIXEL_EFFECT_SIZE / size);
                cue.scale(scale).position(0, -scale * extent.min().y(), 0);
            }
        }
        return cue.build();
    }
}
