package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.output.DepthSorter;
import dev.karakuri.particles.internal.output.RecordArray;
import dev.karakuri.particles.internal.output.RecordWriter;
import dev.karakuri.particles.internal.output.ShapeWriter;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import dev.karakuri.particles.internal.plan.RecordLayout;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;

/**
 * The particles of any number of instances as one array of records, ready to upload as instanced quads. It grows as
 * needed and is reused, so that a warm fill allocates nothing. For one thread at a time.
 *
 * <p>A record is {@link #stride} floats, in world metres. The stride is the least that the emitters present need, and a
 * field is there only if its offset is below it. A field that an emitter's {@link Facing} does not use holds anything.
 *
 * <p>{@code fill} gives one record for each particle, as a quad whatever its geometry. {@code fillShapes} gives what is
 * drawn, by the emitter's {@link ParticleGeometry}:
 *
 * <ul>
 *   <li>A beam is the segments of a ribbon.
 *   <li>A trail or a decal is patches, each between two straight edges. {@link #POSITION} is the first edge's middle, and
 *       {@link #AXIS} the way to the other's; {@link #TANGENT} and {@link #END_TANGENT} are half of each edge, and its U.
 *       Along an edge the texture runs from {@link #HEIGHT} to {@link #ANGLE}, where 0 is its bottom and 1 its top.
 *   <li>A ring, a cylinder or a mesh is one record, with a {@link #ROTATION}.
 * </ul>
 */
public final class ParticleBuffer {
    /** X, Y and Z of the quad's centre; for a ribbon, of a segment's young end. */
    public static final int POSITION = RecordLayout.POSITION;

    /** The quad's width; for a ribbon, its width at the young end. */
    public static final int WIDTH = RecordLayout.WIDTH;

    /** Red, green, blue and straight alpha as four bytes, lowest first, in the float's raw bits. */
    public static final int COLOR = RecordLayout.COLOR;

    /** A whole number that names an emitter and a frame: see {@link #spriteEmitter}. It is 0 where it is absent. */
    public static final int SPRITE = RecordLayout.SPRITE;

    /** The quad's height, which is its width where the field is absent; for a ribbon, its width at the old end. */
    public static final int HEIGHT = RecordLayout.HEIGHT;

    /** The quad's turn in radians anticlockwise, which is 0 where the field is absent. */
    public static final int ANGLE = RecordLayout.ANGLE;

    /** Three floats: a flat quad's normal, the trail of a stretched one, or the way to a ribbon segment's old end. */
    public static final int AXIS = RecordLayout.AXIS;

    /** A ribbon segment's colour at its old end, packed as {@link #COLOR} is. */
    public static final int END_COLOR = RecordLayout.END_COLOR;

    /** Four floats: a ribbon's direction at the segment's young end, toward the old, and the texture's U there. */
    public static final int TANGENT = RecordLayout.TANGENT;

    /** The same at the old end. */
    public static final int END_TANGENT = RecordLayout.END_TANGENT;

    /** Four floats: a mesh's rotation, as a quaternion's X, Y, Z and W. */
    public static final int ROTATION = RecordLayout.ROTATION;

    /** Four floats: the emissive factor, the seconds of scrolling, the dissolved share, and that share at a segment's other end. */
    public static final int SHADING = RecordLayout.SHADING;

    private static final EmitterFilter NONE = (instance, emitter) -> false;

    /** No particle is this wide, so it marks a stand-in, whose colour's bits are its instance's index. */
    private static final float STAND_IN = Float.NEGATIVE_INFINITY;

    private final RecordWriter writer = new RecordWriter();
    private final ShapeWriter shapeWriter = new ShapeWriter(writer);
    private final SpriteTable sprites = new SpriteTable();
    private final DepthSorter sorter = new DepthSorter();
    private final RecordArray records = new RecordArray();

    /** Whether this fill is of shapes, and the emitters that it leaves out. */
    private boolean shapes;

    private EmitterFilter apart = NONE;

    /** The records and the stride that the next fill needs, and whether any of them covers what is behind it. */
    private long expected;

    private int expectedStride;
    private boolean covers;

    /** The records of decals, which come first. */
    private int decals;

    /** An empty buffer. */
    public ParticleBuffer() {}

    /** Replaces the records with an instance's, by emitter and then from the oldest. */
    public void fill(EffectInstance instance) {
        fill(false, instance, 0, instance.effect().emitters().size());
    }

    /** Replaces the records with those of one emitter of an instance, from the oldest. */
    public void fill(EffectInstance instance, int emitter) {
        fill(false, instance, instance.effect().checked(emitter), emitter + 1);
    }

    /** Replaces the records with those of several instances, in the list's order. */
    public void fill(List<EffectInstance> instances) {
        fill(false, instances, NONE);
    }

    /**
     * Replaces the records with the shapes of several instances. Decals come first, and stay first in a sort.
     *
     * @param drawnApart the emitters that the caller draws by other means, such as meshes. Each gets one {@linkplain
     *     #standInFor stand-in} at its instance's position, which says where in the order it belongs
     */
    public void fillShapes(List<EffectInstance> instances, EmitterFilter drawnApart) {
        fill(true, instances, Objects.requireNonNull(drawnApart, "drawnApart"));
    }

    /** Replaces the records with the shapes of one emitter of an instance. */
    public void fillShapes(EffectInstance instance, int emitter) {
        fill(true, instance, instance.effect().checked(emitter), emitter + 1);
    }

    /**
     * Orders the records from far to near for a view along the given direction, if any of them is not additive. Equal
     * depths keep their order, and a planar effect or an unsorted emitter moves as one, by the depth of its origin. Call it once after a fill.
     */
    public void sort(float viewX, float viewY, float viewZ) {
        Checks.finite("viewX", viewX);
        Checks.finite("viewY", viewY);
        Checks.finite("viewZ", viewZ);
        if (covers && records.count > 1) {
            records.data = sorter.sort(records.data, decals, records.count, records.stride, viewX, viewY, viewZ);
        }
    }

    /** The number of records, which {@code fill} makes one for each particle. That of a ribbon's oldest particle has no length. */
    public int count() {
        return records.count;
    }

    /** The floats from one record to the next: 5, 6, 8, 12 or 20; or, for shapes, 24. */
    public int stride() {
        return records.stride;
    }

    /** The buffer's own array, which may be longer than the records. A fill or a sort may replace it. */
    public float[] data() {
        return records.data;
    }

    /** A record's {@link #POSITION}. */
    public Vector3f position(int record, Vector3f dest) {
        int at = offsetOf(record) + POSITION;
        return dest.set(records.data[at], records.data[at + 1], records.data[at + 2]);
    }

    /** A record's {@link #WIDTH}. */
    public float width(int record) {
        return records.data[offsetOf(record) + WIDTH];
    }

    /** A record's {@link #HEIGHT}. */
    public float height(int record) {
        return records.data[offsetOf(record) + (records.stride > HEIGHT ? HEIGHT : WIDTH)];
    }

    /** A record's {@link #ANGLE}, in radians. */
    public float angle(int record) {
        int at = offsetOf(record);
        return records.stride > ANGLE ? records.data[at + ANGLE] : 0;
    }

    /** A record's colour, as 0xRRGGBB. */
    public int color(int record) {
        return Integer.reverseBytes(Float.floatToRawIntBits(records.data[offsetOf(record) + COLOR])) >>> 8;
    }

    /** A record's alpha, from 0 to 1 in 255 steps. */
    public float alpha(int record) {
        return (Float.floatToRawIntBits(records.data[offsetOf(record) + COLOR]) >>> 24) / 255f;
    }

    /** A record's {@link #SPRITE}. */
    public int sprite(int record) {
        int at = offsetOf(record);
        return records.stride > SPRITE ? (int) records.data[at + SPRITE] : 0;
    }

    /** The index in the list of the instance that a record stands in for, or -1 for a record that is drawn. */
    public int standInFor(int record) {
        int at = offsetOf(record);
        return records.data[at + WIDTH] == STAND_IN ? Float.floatToRawIntBits(records.data[at + COLOR]) : -1;
    }

    /** The index, in its effect, of the emitter that a sprite belongs to. */
    public int spriteEmitterIndex(int sprite) {
        return sprites.emitterIndex(sprite);
    }

    /** The number of sprites in this fill: one for each frame of each emitter present, however many instances share it. */
    public int spriteCount() {
        return sprites.count();
    }

    /** The effect that a sprite belongs to. */
    public Effect spriteEffect(int sprite) {
        return sprites.effect(sprite);
    }

    /** The emitter that a sprite belongs to, which gives its textures, blend and facing. */
    public EffectEmitter spriteEmitter(int sprite) {
        return sprites.emitter(sprite);
    }

    /** A sprite's frame. Its texture is {@code frame / (columns * rows)}, and the remainder is its cell. */
    public int spriteFrame(int sprite) {
        return sprites.frame(sprite);
    }

    private int offsetOf(int record) {
        return Checks.index("record", record, records.count) * records.stride;
    }

    private void fill(boolean asShapes, EffectInstance instance, int fromEmitter, int toEmitter) {
        clear(asShapes, NONE);
        survey(instance, fromEmitter, toEmitter);
        records.reset(expected, expectedStride);
        append(instance, 0, fromEmitter, toEmitter, true);
        decals = records.count;
        append(instance, 0, fromEmitter, toEmitter, false);
    }

    private void fill(boolean asShapes, List<EffectInstance> instances, EmitterFilter drawnApart) {
        Checks.noNulls("instances", instances);
        clear(asShapes, drawnApart);
        for (int i = 0; i < instances.size(); i++) {
            survey(instances.get(i), 0, instances.get(i).effect().emitters().size());
        }
        records.reset(expected, expectedStride);
        for (int i = 0; shapes && i < instances.size(); i++) {
            append(instances.get(i), i, 0, instances.get(i).effect().emitters().size(), true);
        }
        decals = records.count;
        for (int i = 0; i < instances.size(); i++) {
            append(instances.get(i), i, 0, instances.get(i).effect().emitters().size(), false);
        }
    }

    private void clear(boolean asShapes, EmitterFilter drawnApart) {
        shapes = asShapes;
        apart = drawnApart;
        records.count = 0;
        expected = 0;
        covers = false;
        expectedStride = RecordLayout.PLAIN_STRIDE;
        sprites.clear();
        sorter.clear();
    }

    private void survey(EffectInstance instance, int fromEmitter, int toEmitter) {
        for (int emitter = fromEmitter; emitter < toEmitter; emitter++) {
            int alive = instance.count(emitter);
            if (alive > 0) {
                EmitterPlan plan = instance.effect().plan().emitters[emitter];
                boolean standsIn = apart.test(instance, emitter);
                int stride = standsIn ? 0 : shapes ? ShapeWriter.stride(plan) : plan.appearance.stride;
                expected += standsIn ? 1 : shapes ? (long) alive * plan.geometry.records : alive;
                sprites.firstOf(instance.effect(), emitter);
                expectedStride = Math.max(
                        Math.max(expectedStride, stride), sprites.count() > 1 ? RecordLayout.SPRITE_STRIDE : 0);
                covers |= plan.emitter.blend() != Blend.ADDITIVE;
            }
        }
    }

    /** Adds an instance's decals, or all else. */
    private void append(EffectInstance instance, int index, int fromEmitter, int toEmitter, boolean ofDecals) {
        Vector3f origin = instance.simulation().path.to.position;
        int first = records.count;
        for (int emitter = fromEmitter; emitter < toEmitter; emitter++) {
            EmitterPlan plan = instance.effect().plan().emitters[emitter];
            if (ofDecals != (shapes && plan.geometry.kind == ParticleGeometry.Kind.DECAL)
                    || instance.count(emitter) == 0) {
                continue;
            }
            int sprite = sprites.firstOf(instance.effect(), emitter);
            int start = records.count;
            if (apart.test(instance, emitter)) {
                addStandIn(origin, index, sprite);
            } else if (shapes) {
                shapeWriter.write(instance.simulation(), emitter, instance.tint(), sprite, records);
            } else {
                writer.write(instance.simulation(), emitter, instance.tint(), sprite, records);
            }
            if (covers && !plan.emitter.isSorted()) {
                sorter.keepTogether(start, records.count, origin);
            }
        }
        if (covers && instance.effect().isPlanar()) {
            sorter.keepTogether(first, records.count, origin);
        }
    }

    private void addStandIn(Vector3f origin, int index, int sprite) {
        int at = records.count++ * records.stride;
        records.set(at + POSITION, origin);
        records.data[at + WIDTH] = STAND_IN;
        records.data[at + COLOR] = Float.intBitsToFloat(index);
        if (records.stride > SPRITE) {
            records.data[at + SPRITE] = (float) sprite;
        }
    }
}
