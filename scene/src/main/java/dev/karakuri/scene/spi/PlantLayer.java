package dev.karakuri.scene.spi;

import dev.karakuri.scatter.DiscKind;
import java.util.List;

/**
 * Things scattered without end, whose discs never overlap each other, and avoid only the cores of earlier layers.
 *
 * @param coverage the share of the ground that the discs cover
 * @param range how far from the eye the layer is drawn, in metres
 * @param inClearings whether it grows there too; nothing grows on bare earth
 * @param patchSize the width in metres of the patches that it grows in, or 0 to grow evenly
 */
public record PlantLayer(
        List<Species> species,
        double coverage,
        double range,
        boolean inClearings,
        double patchSize,
        boolean castsShadows) {

    /**
     * One kind of thing in a layer.
     *
     * @param size how wide it is drawn, as a multiple of its disc
     * @param tints each one is multiplied by a colour between two neighbours in this list
     */
    public record Species(Prop prop, DiscKind kind, double size, List<Integer> tints) {}
}
