package dev.karakuri.scene.spi;

import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.ScatterField;
import dev.karakuri.scene.Landscape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the props that a view shows. Each layer keeps a fixed ring of chunks around the focus and refills those that
 * the focus has left behind, so neither memory nor a frame's cost depends on the size of the world. For one thread.
 */
public final class PropStream {
    /** The chunks from the focus to the end of a layer's range. */
    private static final int REACH = 5;

    private static final int RING = 2 * REACH + 1;
    /** Props placed by hand have no range of their own, and may be large. */
    private static final float PLACED_RANGE_IN_FOGS = 1.2f;

    private final Landscape landscape;
    private final SceneryParts parts;
    private final PropBatches batches = new PropBatches();
    private final List<PropChunk> placed = new ArrayList<>();
    private final List<Ring> rings = new ArrayList<>();
    private final Discs discs = new Discs();
    /** The ring's cells, nearest first, so that instances are drawn roughly from front to back. */
    private final int[] cells = IntStream.range(0, RING * RING)
            .boxed()
            .sorted(Comparator.comparingInt(cell -> Math.abs(cell / RING - REACH) + Math.abs(cell % RING - REACH)))
            .mapToInt(Integer::intValue)
            .toArray();

    public PropStream(Landscape landscape) {
        this.landscape = landscape;
        parts = SceneryParts.of(landscape.scenery());
        for (PlacedProp prop : parts.props()) {
            PropChunk chunk = new PropChunk();
            chunk.reset(prop.x(), prop.z());
            double y = landscape.height(prop.x(), prop.z()) + prop.y();
            int batch = batches.finest(prop.prop(), placed.size() % prop.prop().variantCount());
            chunk.add(prop.prop(), batch, prop.x(), y, prop.z(), prop.scale(), prop.turn(), prop.tint());
            placed.add(chunk);
        }
        for (int i = 0; i < parts.layers().size(); i++) {
            rings.add(new Ring(parts.layers().get(i), landscape.layers().get(i)));
        }
    }

    /** What {@link #collect} fills. It has a batch for every mesh of the scenery from the start. */
    public PropBatches batches() {
        return batches;
    }

    /** Replaces the batches' instances with those that {@code view} shows. */
    public void collect(View view, boolean shadowCastersOnly) {
        batches.clear();
        for (int i = 0; i < placed.size(); i++) {
            placed.get(i)
                    .collect(view, PLACED_RANGE_IN_FOGS * (float) parts.fog().end(), batches);
        }
        for (int i = 0; i < rings.size(); i++) {
            if (!shadowCastersOnly || rings.get(i).layer.castsShadows()) {
                rings.get(i).collect(view);
            }
        }
    }

    private final class Ring {
        private final PlantLayer layer;
        private final ScatterField field;
        private final PropChunk[] chunks = new PropChunk[RING * RING];
        /** A whole number of metres, so that chunk borders are exact. */
        private final double side;
        /** How far a prop can reach from its place. */
        private final double overhang;

        private final double hills;

        Ring(PlantLayer layer, ScatterField field) {
            this.layer = layer;
            this.field = field;
            side = Math.ceil(layer.range() / REACH);
            double reach = 0;
            for (PlantLayer.Species species : layer.species()) {
                Prop prop = species.prop();
                batches.finest(prop, 0);
                reach = Math.max(
                        reach,
                        (prop.middle() + prop.radius())
                                * scale(species, species.kind().radii().max()));
            }
            overhang = reach;
            Ground ground = parts.ground();
            hills = ground == null ? 0 : ground.hillHeight();
            for (int i = 0; i < chunks.length; i++) {
                chunks[i] = new PropChunk();
            }
        }

        void collect(View view) {
            long focusColumn = (long) Math.floor(view.focusX() / side);
            long focusRow = (long) Math.floor(view.focusZ() / side);
            for (int cell : cells) {
                long column = focusColumn + cell % RING - REACH;
                long row = focusRow + cell / RING - REACH;
                double x = side * (double) column;
                double z = side * (double) row;
                if (view.distanceToSquare(x, z, side) < layer.range()
                        && view.seesSquare(
                                x - overhang, z - overhang, side + 2 * overhang, -hills - overhang, hills + overhang)) {
                    PropChunk chunk = chunks[Math.floorMod(row, RING) * RING + Math.floorMod(column, RING)];
                    if (!chunk.isAt(x, z)) {
                        plant(x, z, chunk);
                    }
                    chunk.collect(view, (float) layer.range(), batches);
                }
            }
        }

        private void plant(double left, double top, PropChunk dest) {
            dest.reset(left, top);
            field.window(left, top, left + side, top + side, discs);
            for (int i = 0; i < discs.size(); i++) {
                PlantLayer.Species species = layer.species().get(discs.kind(i));
                Prop prop = species.prop();
                dest.add(
                        prop,
                        batches.finest(prop, discs.variant(i, prop.variantCount())),
                        discs.x(i),
                        landscape.height(discs.x(i), discs.y(i)),
                        discs.y(i),
                        scale(species, discs.radius(i)),
                        discs.turn(i),
                        tint(species.tints(), discs.tint(i)));
            }
        }
    }

    private static double scale(PlantLayer.Species species, double radius) {
        return species.size() * radius / species.prop().footprint();
    }

    private static int tint(List<Integer> tints, double share) {
        double place = share * (tints.size() - 1);
        int from = tints.get((int) place);
        int to = tints.get(Math.min(tints.size() - 1, (int) place + 1));
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round(Noise.mix(from >> shift & 255, to >> shift & 255, place % 1)) << shift;
        }
        return mixed;
    }
}
