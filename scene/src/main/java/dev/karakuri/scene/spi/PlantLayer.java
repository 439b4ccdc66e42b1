package dev.karakuri.scene.spi;

import dev.karakuri.scatter.ScatterField;
import java.util.List;

/**
 * How the discs of one scatter field are drawn.
 *
 * @param species one for each of the field's kinds
 * @param range how far from the focus it is drawn, in metres
 */
public record PlantLayer(List<Species> species, double range, boolean castsShadows) {
    /** How far from its foot any part of a plant may be, unless it was placed by hand and is larger than its kind. */
    public double overhang(ScatterField field) {
        double reach = 0;
        for (int kind = 0; kind < species.size(); kind++) {
            reach = Math.max(
                    reach,
                    species.get(kind)
                            .reach(field.scatter().kinds().get(kind).radii().max()));
        }
        return reach;
    }
}
