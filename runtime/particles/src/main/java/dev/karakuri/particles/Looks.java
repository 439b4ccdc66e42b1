package dev.karakuri.particles;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The part of a {@link Plan} that decides how particles are drawn. */
final class Looks {
    final Track width;
    final @Nullable Track height;
    final @Nullable Track angle;
    final @Nullable Track spin;
    final @Nullable Track frame;

    /** Null if alpha is the same for all, and so is part of the colours. */
    final @Nullable Track alpha;

    /** Packed colours over life, by {@link Table#index}. */
    final int[] colors;

    final int @Nullable [] otherColors;
    final int[] palette;

    /** What multiplies red, green and blue; empty if nothing does. */
    final Track[] rgb;

    /** Packed bytes, held as a whole number: the shares of the other colour, and the palette's or parent's colour. */
    final int mixChannel;

    final int tintChannel;

    /** The degrees that an aligned particle with a fixed heading adds to its angle. */
    final int bearingChannel;

    /** Which ribbon a particle belongs to. */
    final int strandChannel;

    /** The floats of a record that can describe these particles. */
    final int stride;

    Looks(EffectEmitter emitter, boolean steers, Channels channels) {
        Quantity givenHeight = emitter.height();
        Gradient otherColor = emitter.otherColor();
        width = new Track(emitter.size(), Dice.Use.SIZE, 0, channels);
        height = givenHeight == null ? null : new Track(givenHeight, Dice.Use.HEIGHT, 0, channels);
        angle = Track.unlessZero(emitter.angle(), Dice.Use.ANGLE, channels);
        spin = Track.unlessZero(emitter.spin(), Dice.Use.SPIN, channels);
        frame = emitter.frameCount() > 1 ? new Track(emitter.frame(), Dice.Use.FRAME, 0, channels) : null;
        alpha = emitter.alpha().isRandom() ? new Track(emitter.alpha(), Dice.Use.ALPHA, 0, channels) : null;
        colors = packed(emitter.color(), emitter.alpha());
        otherColors = otherColor == null ? null : packed(otherColor, emitter.alpha());
        palette = emitter.palette().stream().mapToInt(Colors::fromRgb).toArray();
        rgb = new Track[emitter.rgb().stream().allMatch(share -> share.isAlways(1)) ? 0 : 3];
        Arrays.setAll(rgb, i -> new Track(emitter.rgb().get(i), Dice.Use.RGB, i, channels));
        mixChannel = channels.add(otherColor != null, 1);
        tintChannel = channels.add(palette.length > 0 || emitter.inheritsColor(), 1);
        bearingChannel = channels.add(emitter.isAligned() && !steers, 1);
        strandChannel = channels.add(emitter.facing() == Facing.RIBBON && emitter.parent() != null, 1);
        boolean plain =
                height == null && emitter.aspect() == 1 && angle == null && spin == null && !emitter.isAligned();
        stride = switch (emitter.facing()) {
            case BILLBOARD -> plain ? ParticleBuffer.PLAIN_STRIDE : ParticleBuffer.TURNED_STRIDE;
            case STRETCHED, FLAT -> ParticleBuffer.AXIS_STRIDE;
            case RIBBON -> ParticleBuffer.RIBBON_STRIDE;
        };
    }

    private static int[] packed(Gradient gradient, Quantity alpha) {
        int[] packed = new int[Table.SIZE];
        for (int i = 0; i < packed.length; i++) {
            float t = Table.time(i);
            packed[i] = Colors.fromRgb(gradient.at(t)) | Colors.toByte(alpha.at(0, t)) << 24;
        }
        return packed;
    }
}
