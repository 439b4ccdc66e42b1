package dev.karakuri.collision;

import dev.karakuri.collision.internal.bits.BitPlane;
import dev.karakuri.collision.internal.bits.Pixels;
import dev.karakuri.collision.internal.digging.LoosePieceSearch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Digs in a {@link MutableMask}, and takes out the pieces that come loose. To build on the ground, draw on its mask.
 *
 * <pre>{@code
 * DestructibleGround ground = new DestructibleGround(hill.mutableCopy());
 * world.setStatic(world.add(Placement.of(ground.mask())), true);
 * for (Placement piece : ground.digCircle(x, y, 24)) {
 *     rubble.add(world.add(piece));
 * }
 * }</pre>
 *
 * <p>Pixels hold together at an edge or a corner. When a dig cuts a piece that had an <i>anchor</i>, each part without
 * one comes loose. Of a piece that had none, such as an island in the sky, the largest part stays.
 *
 * <p>A dig costs in proportion to its own area and that of the loose pieces. Only one that cuts the ground right through,
 * or opens a cave, reads on until its sides meet or find anchors. It allocates; one thread at a time may call it.
 */
public final class DestructibleGround {
    private final MutableMask mask;
    private final @Nullable Mask anchors;

    /** Ground that is anchored where it touches the left, right or bottom edge of its mask, which is shared. */
    public DestructibleGround(MutableMask mask) {
        this.mask = Check.present("mask", mask);
        anchors = null;
    }

    /** Ground that is anchored wherever a mask of the same size is solid. Both are shared. */
    public DestructibleGround(MutableMask mask, Mask anchors) {
        Check.range("the width of anchors", anchors.width(), mask.width(), mask.width());
        Check.range("the height of anchors", anchors.height(), mask.height(), mask.height());
        this.mask = mask;
        this.anchors = anchors;
    }

    /** The ground's pixels. */
    public MutableMask mask() {
        return mask;
    }

    /**
     * Erases a circle, given in the mask's pixels, and then the pieces that this cuts loose.
     *
     * @return those pieces, largest first: each a new mask, cut to its bounds and positioned where it lay in the ground's
     */
    public List<Placement> digCircle(double x, double y, double radius) {
        Check.circle(x, y, radius);
        return dig(x - radius, y - radius, x + radius, y + radius, () -> mask.eraseCircle(x, y, radius));
    }

    /** Like {@link #digCircle}, with the solid pixels of a mask whose top-left is at (dx, dy) in the ground's. */
    public List<Placement> dig(Mask shape, int dx, int dy) {
        return dig(dx, dy, (double) dx + shape.width(), (double) dy + shape.height(), () -> mask.erase(shape, dx, dy));
    }

    private List<Placement> dig(double left, double top, double right, double bottom, Runnable erase) {
        int x0 = Pixels.floor(left, mask.width());
        int y0 = Pixels.floor(top, mask.height());
        int x1 = Pixels.ceil(right, mask.width());
        int y1 = Pixels.ceil(bottom, mask.height());
        BitPlane bits = mask.packed.bits;
        BitPlane removed = bits.crop(x0, y0, x1, y1);
        erase.run();
        long[] kept = bits.crop(x0, y0, x1, y1).words;
        for (int at = 0; at < kept.length; at++) {
            removed.words[at] &= ~kept[at];
        }
        List<Placement> pieces =
                Mask.placed(LoosePieceSearch.find(bits, anchors == null ? null : anchors.packed.bits, removed, x0, y0));
        pieces.forEach(piece -> mask.erase(piece.mask(), (int) piece.x(), (int) piece.y()));
        return pieces;
    }
}
