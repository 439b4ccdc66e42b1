package dev.karakuri.effects.internal.convert;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Text;
import dev.karakuri.effects.internal.context.LoadContext;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Spawn;
import java.util.List;

/** Carries over a libGDX 3D spawn shape, as one of our unit shapes that is stretched and moved. */
final class PfxShapes {
    private static final List<String> SIDES = List.of("spawnWidthValue", "spawnHeightValue", "spawnDepthValue");
    private static final List<String> OFFSETS = List.of("xOffsetValue", "yOffsetValue", "zOffsetValue");

    private final JsonTree shape;
    private final Quantity[] scales = {Quantity.of(1), Quantity.of(1), Quantity.of(1)};
    private final Quantity[] offsets = new Quantity[3];
    private final boolean edges;

    private PfxShapes(JsonTree shape) throws AssetException {
        this.shape = shape;
        edges = shape.booleanOr("edges", false);
        for (int axis = 0; axis < 3; axis++) {
            JsonTree offset = shape.find(OFFSETS.get(axis));
            offsets[axis] = offset != null && PfxValues.isActive(offset) ? PfxValues.low(offset) : PfxValues.ZERO;
        }
    }

    static void apply(JsonTree shape, LoadContext loading, EmitterBuilder builder) throws AssetException {
        PfxShapes converter = new PfxShapes(shape);
        builder.spawn(
                switch (PfxValues.classOf(shape)) {
                    case "PointSpawnShapeValue" -> converter.point();
                    case "LineSpawnShapeValue" -> converter.stretched(Spawn.line(1, 1, 1));
                    case "RectangleSpawnShapeValue" ->
                        converter.stretched(converter.edges ? Spawn.hollowBox(1, 1, 1) : Spawn.box(1, 1, 1));
                    case "EllipseSpawnShapeValue" -> converter.ellipse(loading);
                    case "CylinderSpawnShapeValue" -> converter.cylinder();
                    default -> {
                        loading.warn(
                                "not-imported",
                                shape.line(),
                                Text.quote(PfxValues.classOf(shape)) + " is left out; particles are born at a point");
                        yield Spawn.point();
                    }
                });
        builder.spawnScale(converter.scales[0], converter.scales[1], converter.scales[2])
                .offset(converter.offsets[0], converter.offsets[1], converter.offsets[2]);
    }

    private Quantity side(int axis, double factor, double shift) throws AssetException {
        return GdxImporter.sharedIfDrawn(PfxValues.scaled(shape.get(SIDES.get(axis)), factor, shift));
    }

    private boolean isFlat(int axis) throws AssetException {
        return side(axis, 1, 0).equals(PfxValues.ZERO);
    }

    /** A side that each particle draws for itself, between {@code least} and {@code most} times its length. */
    private Quantity drawn(int axis, float least, float most, float shift) throws AssetException {
        Quantity side = side(axis, 1, 0);
        float start = (side.startMin() + side.startMax()) / 2;
        float end = (side.endMin() + side.endMax()) / 2 + (side.isRelative() ? start : 0);
        Quantity first = Quantity.between(start * least + shift, start * most + shift);
        return side.isPlain()
                ? first
                : first.to(Quantity.between(end * least + shift, end * most + shift), side.curve());
    }

    private Spawn stretched(Spawn unit) throws AssetException {
        for (int axis = 0; axis < 3; axis++) {
            scales[axis] = side(axis, 1, 0);
        }
        return unit;
    }

    /** Its sides are its place. The offset's range becomes a box about that. */
    private Spawn point() throws AssetException {
        float[] spreads = new float[3];
        for (int axis = 0; axis < 3; axis++) {
            spreads[axis] = offsets[axis].most() - offsets[axis].least();
            offsets[axis] = side(axis, 1, PfxValues.mean(offsets[axis]));
        }
        return Spawn.box(spreads[0], spreads[1], spreads[2]);
    }

    private Spawn ellipse(LoadContext loading) throws AssetException {
        String half = shape.stringOr("side", "both");
        float up = half.equals("bottom") ? -1 : 1;
        boolean level = edges && !isFlat(0) && isFlat(1);
        for (int axis = 0; axis < 3; axis++) {
            // A ring's angle runs toward -Z, and libGDX's toward +Z.
            float sign = axis == 1 ? up : axis == 2 && level ? -up : 1;
            scales[axis] = edges ? side(axis, sign, 0) : drawn(axis, 0, sign, 0);
        }
        if (level || (edges && !isFlat(0) && isFlat(2))) {
            return (level ? Spawn.ring(0.5f, 0.5f) : Spawn.circle(0.5f, 0.5f)).arc(0, half.equals("both") ? 360 : 180);
        }
        if (edges && isFlat(0) && !isFlat(1) && !isFlat(2)) {
            loading.warn(
                    "not-imported",
                    shape.line(),
                    "a rim in the YZ plane has no equal; particles are born inside it too");
        }
        return half.equals("both") ? Spawn.sphere(0.5f, 0.5f) : Spawn.hemisphere(0.5f, 0.5f);
    }

    private Spawn cylinder() throws AssetException {
        if (isFlat(0) || isFlat(2)) {
            return stretched(edges ? Spawn.hollowBox(1, 1, 1) : Spawn.box(1, 1, 1));
        }
        for (int axis = 0; axis < 3; axis += 2) {
            scales[axis] = edges ? side(axis, 1, 0) : drawn(axis, 0, 1, 0);
        }
        Quantity height = drawn(1, -0.5f, 0.5f, PfxValues.mean(offsets[1]));
        if (height.isPlain()) {
            // The sum of two even spreads is taken as one that is as wide on average.
            float half = (float) Math.hypot(height.most() - height.least(), offsets[1].most() - offsets[1].least()) / 2;
            height = Quantity.between(PfxValues.mean(height) - half, PfxValues.mean(height) + half);
        }
        offsets[1] = height;
        return Spawn.ring(0.5f, 0.5f);
    }
}
