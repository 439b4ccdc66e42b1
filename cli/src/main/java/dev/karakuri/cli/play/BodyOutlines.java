package dev.karakuri.cli.play;

import com.badlogic.gdx.graphics.Camera;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.RigidBody;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Draws rigid bodies as wire frames over the picture, each where its bone holds it. */
final class BodyOutlines {
    private static final int FOLLOWS_BONE = 0xD926C96B;
    private static final int DRIVES_BONE = 0xE6FF3D81;
    private static final int TURNS_BONE = 0xE6B266FF;
    private static final int STEPS = 24;
    private static final float NEAREST_W = 1e-3f;

    private final VectorCanvas pen;
    private final Matrix4f modelToClip = new Matrix4f();
    private final Matrix4f bodyToClip = new Matrix4f();
    private final Vector4f point = new Vector4f();
    private float halfWidth;
    private float halfHeight;
    private boolean penDown;

    BodyOutlines(VectorCanvas pen) {
        this.pen = pen;
    }

    /** Draws into the current viewport, which is the camera's, with {@code scale} pixels a point. */
    void draw(Camera camera, List<Puppet> puppets, float scale) {
        halfWidth = camera.viewportWidth / scale / 2;
        halfHeight = camera.viewportHeight / scale / 2;
        pen.begin((int) camera.viewportWidth, (int) camera.viewportHeight, scale);
        for (Puppet puppet : puppets) {
            modelToClip.set(camera.combined.val).mul(puppet.root().modelToWorld(bodyToClip));
            List<RigidBody> bodies = puppet.model().rigidBodies();
            for (int i = 0; i < bodies.size(); i++) {
                modelToClip.mul(puppet.rigidBodyToModel(i, bodyToClip), bodyToClip);
                draw(bodies.get(i));
            }
        }
        pen.end();
    }

    private void draw(RigidBody body) {
        Vector3fc size = body.size();
        pen.beginLines();
        switch (body.form()) {
            case SPHERE -> traceCapsule(size.x(), 0);
            case CAPSULE -> traceCapsule(size.x(), size.y() / 2);
            case BOX -> traceBox(size);
        }
        pen.stroke(
                1.2f,
                switch (body.mode()) {
                    case FOLLOWS_BONE -> FOLLOWS_BONE;
                    case DRIVES_BONE -> DRIVES_BONE;
                    case TURNS_BONE -> TURNS_BONE;
                });
    }

    private void traceCapsule(float radius, float halfLength) {
        traceRing(radius, halfLength);
        if (halfLength > 0) {
            traceRing(radius, -halfLength);
        }
        traceProfile(radius, halfLength, 1, 0);
        traceProfile(radius, halfLength, 0, 1);
    }

    private void traceRing(float radius, float y) {
        penDown = false;
        for (int step = 0; step <= STEPS; step++) {
            trace(radius * cos(step), y, radius * sin(step));
        }
    }

    /** Both caps and the sides between them, in the upright plane along (x, z). */
    private void traceProfile(float radius, float halfLength, float x, float z) {
        penDown = false;
        for (int way = 1; way >= -1; way -= 2) {
            for (int step = 0; step <= STEPS / 2; step++) {
                float out = way * radius * cos(step);
                trace(x * out, way * (halfLength + radius * sin(step)), z * out);
            }
        }
        trace(x * radius, halfLength, z * radius);
    }

    private void traceBox(Vector3fc half) {
        for (int corner = 0; corner < 8; corner++) {
            for (int axis = 1; axis < 8; axis <<= 1) {
                if ((corner & axis) == 0) {
                    penDown = false;
                    traceCorner(half, corner);
                    traceCorner(half, corner | axis);
                }
            }
        }
    }

    private void traceCorner(Vector3fc half, int bits) {
        trace(
                (bits & 1) == 0 ? -half.x() : half.x(),
                (bits & 2) == 0 ? -half.y() : half.y(),
                (bits & 4) == 0 ? -half.z() : half.z());
    }

    /** A point behind the camera breaks the line. */
    private void trace(float x, float y, float z) {
        bodyToClip.transform(point.set(x, y, z, 1));
        boolean ahead = point.w > NEAREST_W && point.isFinite();
        float across = halfWidth * (1 + point.x / point.w);
        float down = halfHeight * (1 - point.y / point.w);
        if (ahead && penDown) {
            pen.lineTo(across, down);
        } else if (ahead) {
            pen.moveTo(across, down);
        }
        penDown = ahead;
    }

    private static float cos(int step) {
        return (float) Math.cos(2 * Math.PI * step / STEPS);
    }

    private static float sin(int step) {
        return (float) Math.sin(2 * Math.PI * step / STEPS);
    }
}
