package dev.karakuri.jme.internal.particle;

import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.renderer.Camera;
import dev.karakuri.jme.internal.material.Textures;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.ParticleBuffer;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.ParticleMesh;
import dev.karakuri.particles.ParticleShading;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Expands the records of {@link ParticleBuffer#fillShapes} to vertices in the world, for one view. */
final class ShapeWriter {
    private static final float[] LINEAR = new float[256];

    static {
        for (int level = 0; level < LINEAR.length; level++) {
            LINEAR[level] = Textures.linear(level / 255f);
        }
    }

    final ParticleBuffer buffer = new ParticleBuffer();
    /** The way from the scene to the viewer. */
    final Vector3f back = new Vector3f();

    private final Vector3f right = new Vector3f();
    private final Vector3f up = new Vector3f();
    private final Vector3f centre = new Vector3f();
    private final Vector3f axis = new Vector3f();
    private final Vector3f along = new Vector3f();
    private final Vector3f across = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private final ColorRGBA color = new ColorRGBA();

    void lookFrom(Camera camera) {
        Quaternion turn = camera.getRotation();
        rotation.set(turn.getX(), turn.getY(), turn.getZ(), turn.getW());
        rotation.transform(right.set(-1, 0, 0));
        rotation.transform(up.set(0, 1, 0));
        rotation.transform(back.set(0, 0, -1));
    }

    /** Writes a record's four corners, in the order of a strip. */
    void quad(EffectEmitter emitter, int record, TriangleStream dest) {
        buffer.position(record, centre);
        ParticleGeometry.Kind kind = emitter.geometry().kind();
        if (kind != ParticleGeometry.Kind.QUAD || emitter.facing() == Facing.RIBBON) {
            strip(emitter, record, kind == ParticleGeometry.Kind.TRAIL || kind == ParticleGeometry.Kind.DECAL, dest);
            return;
        }
        span(emitter.facing(), record);
        readColor(emitter, record, false);
        for (int corner = 0; corner < 4; corner++) {
            int x = corner & 1;
            int y = corner >> 1;
            point.set(centre).fma(x - 0.5f, along).fma(y - 0.5f, across);
            vertex(emitter, record, x, 1 - y, dest);
        }
    }

    /** Sets the two sides of a quad. */
    private void span(Facing facing, int record) {
        float width = buffer.width(record);
        float height = buffer.height(record);
        if (facing == Facing.STRETCHED) {
            read(record, ParticleBuffer.AXIS, axis);
            sideways(axis, across).negate();
            across.cross(back, along).mul(Math.abs(width)).sub(axis);
            across.mul(height);
            centre.fma(0.5f, axis);
            return;
        }
        Vector3f x = right;
        Vector3f y = up;
        if (facing == Facing.FLAT) {
            read(record, ParticleBuffer.AXIS, axis);
            boolean alongX = Math.abs(axis.x) >= 0.999f;
            y = axis.cross(alongX ? 0 : 1, alongX ? 1 : 0, 0, point).normalize();
            x = y.cross(axis, axis);
        }
        float cos = FastMath.cos(buffer.angle(record));
        float sin = FastMath.sin(buffer.angle(record));
        along.set(x).mul(cos).fma(sin, y).mul(width);
        across.set(y).mul(cos).fma(-sin, x).mul(height);
    }

    /** A segment of a ribbon, which turns to the viewer, or a patch, which has edges of its own. */
    private void strip(EffectEmitter emitter, int record, boolean patch, TriangleStream dest) {
        read(record, ParticleBuffer.AXIS, axis);
        for (int corner = 0; corner < 4; corner++) {
            int x = corner & 1;
            int y = corner >> 1;
            int tangent = x == 0 ? ParticleBuffer.TANGENT : ParticleBuffer.END_TANGENT;
            read(record, tangent, along);
            float v = y;
            if (patch) {
                across.set(along).mul(2);
                v = y == 0 ? buffer.height(record) : buffer.angle(record);
            } else {
                sideways(along, across).mul(x == 0 ? buffer.width(record) : buffer.height(record));
            }
            point.set(centre).fma(x, axis).fma(y - 0.5f, across);
            readColor(emitter, record, x == 1);
            vertex(emitter, record, field(record, tangent + 3), 1 - v, dest);
        }
    }

    void mesh(EffectEmitter emitter, ParticleMesh.Part part, int record, TriangleStream dest) {
        buffer.position(record, centre);
        read(record, ParticleBuffer.ROTATION, axis);
        rotation.set(axis.x, axis.y, axis.z, field(record, ParticleBuffer.ROTATION + 3));
        readColor(emitter, record, false);
        color.r *= LINEAR[(part.color() >> 16) & 255];
        color.g *= LINEAR[(part.color() >> 8) & 255];
        color.b *= LINEAR[part.color() & 255];
        float[] positions = part.positions();
        for (int i = 0; i < positions.length / 3; i++) {
            point.set(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2])
                    .mul(buffer.width(record), buffer.height(record), buffer.width(record))
                    .rotate(rotation)
                    .add(centre);
            float u = part.uvs()[2 * i];
            float v = part.uvs()[2 * i + 1];
            if (part.texture() == null) {
                vertex(emitter, record, u, v, dest);
            } else {
                dest.vertex(point, color, u, v, u, v);
            }
        }
    }

    /** Writes the point, which lies at (u, v) of the particle, with its place in the flip-book or the scrolling image. */
    private void vertex(EffectEmitter emitter, int record, float u, float v, TriangleStream dest) {
        int columns = emitter.columns();
        int cells = columns * emitter.rows();
        if (cells > 1) {
            int cell = buffer.spriteFrame(buffer.sprite(record)) % cells;
            int row = cell / columns;
            dest.vertex(point, color, (cell % columns + u) / columns, (row + v) / emitter.rows(), u, v);
            return;
        }
        ParticleShading shading = emitter.shading();
        float seconds = isShaded(emitter) ? field(record, ParticleBuffer.SHADING + 1) : 0;
        float tiledU = u * shading.tiles().x() - shading.scroll().x() * seconds;
        float tiledV = v * shading.tiles().y() + shading.scroll().y() * seconds;
        dest.vertex(point, color, tiledU, tiledV, u, v);
    }

    /** Dissolving is a fade here. */
    private void readColor(EffectEmitter emitter, int record, boolean oldEnd) {
        int rgba = Float.floatToRawIntBits(field(record, oldEnd ? ParticleBuffer.END_COLOR : ParticleBuffer.COLOR));
        float alpha = (rgba >>> 24) / 255f;
        float gain = 1;
        if (isShaded(emitter)) {
            gain = field(record, ParticleBuffer.SHADING);
            alpha *= 1 - FastMath.saturate(field(record, ParticleBuffer.SHADING + (oldEnd ? 3 : 2)));
        }
        boolean faded = emitter.shading().isColorPremultiplied();
        if (emitter.blend() == Blend.PREMULTIPLIED && !faded) {
            gain *= alpha;
        } else if (emitter.blend() == Blend.ADDITIVE && faded) {
            alpha = 1;
        }
        gain = gain <= 1 ? LINEAR[Math.round(255 * Math.max(0, gain))] : Textures.linear(gain);
        color.set(
                gain * LINEAR[rgba & 255], gain * LINEAR[(rgba >> 8) & 255], gain * LINEAR[(rgba >> 16) & 255], alpha);
    }

    private boolean isShaded(EffectEmitter emitter) {
        return buffer.stride() > ParticleBuffer.SHADING && !emitter.shading().isPlain();
    }

    /** The unit vector on the screen that lies a quarter turn anticlockwise from a direction. */
    private Vector3f sideways(Vector3f direction, Vector3f dest) {
        back.cross(direction, dest);
        return dest.lengthSquared() > 1e-30f ? dest.normalize() : dest.set(up).negate();
    }

    private void read(int record, int offset, Vector3f dest) {
        dest.set(field(record, offset), field(record, offset + 1), field(record, offset + 2));
    }

    private float field(int record, int offset) {
        return buffer.data()[record * buffer.stride() + offset];
    }
}
