package dev.karakuri.scene.spi;

import dev.karakuri.animation.HeightField;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.ScatterField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4d;

/**
 * Finds the props that a view shows. Each layer keeps a fixed ring of chunks around the focus and refills those that
 * the focus has left behind, so neither memory nor a frame's cost depends on the size of the world. For one thread.
 */
public final class PropStream {
    /** The chunks from the focus to the end of a layer's range. The ring has one more each way, to fill ahead of need. */
    private static final int REACH = 5;

    private static final int RING = 2 * REACH + 3;
    private static final int MIDDLE = RING / 2;
    /** The discs that a layer may place and stand up ahead of need in one frame. */
    private static final int BUDGET = 600;
    /** Props placed by hand have no range of their own, and may be large. */
    private static final float PLACED_RANGE_IN_FOGS = 1.2f;

    private final HeightField terrain;
    private final double relief;
    private final IntFunction<ScatterField> fields;
    private final PropBatches batches;
    private final List<PropChunk> placed = new ArrayList<>();
    private final List<Ring> rings = new ArrayList<>();
    private final Discs discs = new Discs();
    private final Matrix4d place = new Matrix4d();
    /** The ring's cells, nearest first, so that instances are drawn roughly from front to back. */
    private final int[] cells = IntStream.range(0, RING * RING)
            .boxed()
            .sorted(Comparator.comparingInt(cell -> Math.abs(cell / RING - MIDDLE) + Math.abs(cell % RING - MIDDLE)))
            .mapToInt(Integer::intValue)
            .toArray();

    private float placedRange;
    private boolean loaded;

    /** Streams layers on ground of unknown height, as models. {@code fields} gives each layer's discs as they are now. */
    public PropStream(List<PlantLayer> layers, HeightField terrain, IntFunction<ScatterField> fields) {
        this(terrain, 1e7, fields, new PropBatches(true));
        addRings(layers);
    }

    /** Streams a scenery's layers and the props that it places by hand. */
    public PropStream(SceneryParts parts, long seed, IntFunction<ScatterField> fields) {
        this(
                (x, z) -> parts.height(seed, x, z),
                parts.ground() == null ? 0 : parts.ground().relief(),
                fields,
                new PropBatches(false));
        placedRange = PLACED_RANGE_IN_FOGS * (float) parts.fog().end();
        for (PlacedProp prop : parts.props()) {
            PropChunk chunk = new PropChunk();
            chunk.reset();
            place.translation(0, terrain.heightAt(prop.x(), prop.z()) + prop.y(), 0)
                    .rotateY(prop.turn())
                    .scale(prop.scale());
            chunk.add(
                    prop.prop(),
                    batches.finest(prop.prop(), placed.size() % prop.prop().variantCount()),
                    place,
                    prop.tint());
            chunk.finish(prop.x(), prop.z());
            placed.add(chunk);
        }
        addRings(parts.layers());
    }

    private PropStream(HeightField terrain, double relief, IntFunction<ScatterField> fields, PropBatches batches) {
        this.terrain = terrain;
        this.relief = relief;
        this.fields = fields;
        this.batches = batches;
    }

    private void addRings(List<PlantLayer> layers) {
        for (PlantLayer layer : layers) {
            layer.species().forEach(species -> batches.finest(species.prop(), 0));
            rings.add(new Ring(layer, rings.size()));
        }
    }

    /** What {@link #collect} fills. It has a batch for every mesh from the start. */
    public PropBatches batches() {
        return batches;
    }

    /**
     * Does a frame's share of the work on chunks that the view may need soon; the first call does all of it, as a part
     * of loading. It changes nothing that is shown.
     */
    public void prefetch(View view) {
        for (int i = 0; i < rings.size(); i++) {
            rings.get(i).prefetch(view, loaded ? BUDGET : Integer.MAX_VALUE);
        }
        loaded = true;
    }

    /** Replaces the batches' instances with those that {@code view} shows. */
    public void collect(View view, boolean shadowCastersOnly) {
        batches.clear();
        for (int i = 0; i < placed.size(); i++) {
            placed.get(i).collect(view, placedRange, batches);
        }
        for (int i = 0; i < rings.size(); i++) {
            if (!shadowCastersOnly || rings.get(i).layer.castsShadows()) {
                rings.get(i).collect(view);
            }
        }
    }

    private final class Ring {
        private final PlantLayer layer;
        private final int number;
        private final PropChunk[] chunks = new PropChunk[RING * RING];
        /** A whole number of metres, so that chunk borders are exact. */
        private final double side;

        private final double overhang;
        /** The corner of the chunk that {@link #chunkAt} gave. */
        private double x;

        private double z;

        Ring(PlantLayer layer, int number) {
            this.layer = layer;
            this.number = number;
            side = Math.ceil(layer.range() / REACH);
            overhang = layer.overhang(fields.apply(number));
            Arrays.setAll(chunks, unused -> new PropChunk());
        }

        private PropChunk chunkAt(int cell, View view) {
            long column = (long) Math.floor(view.focusX() / side) + cell % RING - MIDDLE;
            long row = (long) Math.floor(view.focusZ() / side) + cell / RING - MIDDLE;
            x = side * (double) column;
            z = side * (double) row;
            return chunks[Math.floorMod(row, RING) * RING + Math.floorMod(column, RING)];
        }

        void prefetch(View view, int allowed) {
            ScatterField field = fields.apply(number);
            int budget = allowed;
            for (int i = 0; i < cells.length && budget > 0; i++) {
                PropChunk chunk = chunkAt(cells[i], view);
                if (view.distanceToSquare(x, z, side) < layer.range() + side && !chunk.follows(field, x, z, side)) {
                    budget = field.prefetch(x, z, x + side, z + side, budget);
                    if (budget > 0) {
                        fill(field, chunk);
                        budget -= discs.size();
                    }
                }
            }
        }

        void collect(View view) {
            ScatterField field = fields.apply(number);
            for (int cell : cells) {
                PropChunk chunk = chunkAt(cell, view);
                if (view.distanceToSquare(x, z, side) >= layer.range()) {
                    continue;
                }
                boolean wanted = (chunk.isAt(x, z) && chunk.mayShow(view, side))
                        || view.seesSquare(
                                x - overhang, z - overhang, side + 2 * overhang, -relief - overhang, relief + overhang);
                if (wanted && !chunk.follows(field, x, z, side)) {
                    fill(field, chunk);
                }
                if (chunk.isAt(x, z) && chunk.mayShow(view, side)) {
                    chunk.collect(view, (float) layer.range(), batches);
                }
            }
        }

        /** After many edits at once most chunks get the same discs again, and keep their plants. */
        private void fill(ScatterField field, PropChunk dest) {
            field.window(x, z, x + side, z + side, discs);
            long fingerprint = 0;
            for (int i = 0; i < discs.size(); i++) {
                fingerprint = Noise.hash(
                        fingerprint + discs.id(i),
                        Double.doubleToLongBits(discs.x(i)),
                        Double.doubleToLongBits(discs.y(i)));
                fingerprint = Noise.hash(fingerprint, Double.doubleToLongBits(discs.radius(i)), discs.kind(i));
            }
            if (!dest.isAt(x, z) || dest.fingerprint != fingerprint) {
                dest.reset();
                for (int i = 0; i < discs.size(); i++) {
                    Species species = layer.species().get(discs.kind(i));
                    if (species.place(discs, i, terrain, place)) {
                        Prop prop = species.prop();
                        int batch = batches.finest(prop, discs.variant(i, prop.variantCount()));
                        dest.add(
                                prop,
                                batch,
                                place.m30(place.m30() - x).m32(place.m32() - z),
                                species.tint(discs.tint(i)));
                    }
                }
                dest.finish(x, z);
            }
            dest.source = field;
            dest.fingerprint = fingerprint;
        }
    }
}
