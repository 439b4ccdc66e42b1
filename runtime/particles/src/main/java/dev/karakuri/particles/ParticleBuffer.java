package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.output.DepthSorter;
import dev.karakuri.particles.internal.output.RecordWriter;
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

    private final RecordWriter writer = new RecordWriter();
    private final SpriteTable sprites = new SpriteTable();
    private final DepthSorter sorter = new DepthSorter();
    private float[] data = new float[0];
    private int stride = RecordLayout.PLAIN_STRIDE;
    private int count;

    /** The particles that the next fill will hold, and whether any of them covers what is behind it. */
    private long expected;

    private boolean covers;

    /** An empty buffer. */
    public ParticleBuffer() {}

    /** Replaces the records with an instance's, by emitter and then from the oldest. */
    public void fill(EffectInstance instance) {
        fill(instance, 0, instance.effect().emitters().size());
    }

    /** Replaces the records with those of one emitter of an instance, from the oldest. */
    public void fill(EffectInstance instance, int emitter) {
        fill(instance, emitter, emitter + 1);
    }

    /** Replaces the records with those of several instances, in the list's order. */
    public void fill(List<EffectInstance> instances) {
        clear();
        for (int i = 0; i < instances.size(); i++) {
            survey(instances.get(i), 0, instances.get(i).effect().emitters().size());
        }
        reserve();
        for (int i = 0; i < instances.size(); i++) {
            append(instances.get(i), 0, instances.get(i).effect().emitters().size());
        }
    }

    /**
     * Orders the records from far to near for a view along the given direction, if any of them is not additive. Equal
     * depths keep their order, and a planar effect moves as one, by the depth of its origin. Call it once after a fill.
     */
    public void sort(float viewX, float viewY, float viewZ) {
        Checks.finite("viewX", viewX);
        Checks.finite("viewY", viewY);
        Checks.finite("viewZ", viewZ);
        if (covers && count > 1) {
            data = sorter.sort(data, count, stride, viewX, viewY, viewZ);
        }
    }

    /** The number of records, one for each particle. That of a ribbon's oldest particle has no length. */
    public int count() {
        return count;
    }

    /** The floats from one record to the next: 5, 6, 8, 12 or 20. */
    public int stride() {
        return stride;
    }

    /** The buffer's own array, which may be longer than the records. A fill or a sort may replace it. */
    public float[] data() {
        return data;
    }

    /** A record's {@link #POSITION}. */
    public Vector3f position(int record, Vector3f dest) {
        int at = offsetOf(record) + POSITION;
        return dest.set(data[at], data[at + 1], data[at + 2]);
    }

    /** A record's {@link #WIDTH}. */
    public float width(int record) {
        return data[offsetOf(record) + WIDTH];
    }

    /** A record's {@link #HEIGHT}. */
    public float height(int record) {
        return data[offsetOf(record) + (stride > HEIGHT ? HEIGHT : WIDTH)];
    }

    /** A record's {@link #ANGLE}, in radians. */
    public float angle(int record) {
        int at = offsetOf(record);
        return stride > ANGLE ? data[at + ANGLE] : 0;
    }

    /** A record's colour, as 0xRRGGBB. */
    public int color(int record) {
        return Integer.reverseBytes(Float.floatToRawIntBits(data[offsetOf(record) + COLOR])) >>> 8;
    }

    /** A record's alpha, from 0 to 1 in 255 steps. */
    public float alpha(int record) {
        return (Float.floatToRawIntBits(data[offsetOf(record) + COLOR]) >>> 24) / 255f;
    }

    /** A record's {@link #SPRITE}. */
    public int sprite(int record) {
        int at = offsetOf(record);
        return stride > SPRITE ? (int) data[at + SPRITE] : 0;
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
        return Objects.checkIndex(record, count) * stride;
    }

    private void fill(EffectInstance instance, int fromEmitter, int toEmitter) {
        clear();
        survey(instance, fromEmitter, toEmitter);
        reserve();
        append(instance, fromEmitter, toEmitter);
    }

    private void clear() {
        count = 0;
        expected = 0;
        covers = false;
        stride = RecordLayout.PLAIN_STRIDE;
        sprites.clear();
        sorter.clear();
    }

    private void survey(EffectInstance instance, int fromEmitter, int toEmitter) {
        for (int emitter = fromEmitter; emitter < toEmitter; emitter++) {
            int alive = instance.count(emitter);
            if (alive > 0) {
                EmitterPlan plan = instance.effect().plan().emitters[emitter];
                expected += alive;
                sprites.firstOf(instance.effect(), emitter);
                stride = Math.max(
                        Math.max(stride, plan.appearance.stride), sprites.count() > 1 ? RecordLayout.SPRITE_STRIDE : 0);
                covers |= plan.emitter.blend() != Blend.ADDITIVE;
            }
        }
    }

    private void reserve() {
        // The filler writes a dead particle too, and then overwrites it, so there is always a record to spare.
        long needed = (expected + 1) * stride;
        if (needed > data.length) {
            data = new float[Math.toIntExact(needed + needed / 4)];
        }
    }

    private void append(EffectInstance instance, int fromEmitter, int toEmitter) {
        int first = count;
        for (int emitter = fromEmitter; emitter < toEmitter; emitter++) {
            if (instance.count(emitter) > 0) {
                int sprite = sprites.firstOf(instance.effect(), emitter);
                count = writer.fill(instance.simulation(), emitter, instance.tint(), sprite, stride, count, data);
            }
        }
        if (covers && instance.effect().isPlanar()) {
            sorter.keepTogether(first, count, instance.simulation().path.to.position);
        }
    }
}
