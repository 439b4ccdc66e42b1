package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.math.Plane;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.Extent;
import java.util.ArrayList;
import java.util.List;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3fc;

/** Lists the instances that a camera may see, and lets those sleep that it cannot. */
public final class EffectCuller {
    private final List<EffectInstance> visible = new ArrayList<>();
    private final Matrix4f combined = new Matrix4f();
    private final FrustumIntersection view = new FrustumIntersection();
    private final Extent extent = new Extent();
    private final ParticleTextures textures;

    public EffectCuller(ParticleTextures textures) {
        this.textures = textures;
    }

    /** The result is valid until the next call. */
    public List<EffectInstance> cull(Camera camera, List<EffectInstance> instances) {
        visible.clear();
        view.set(combined.set(camera.combined.val));
        for (int i = 0; i < instances.size(); i++) {
            EffectInstance instance = instances.get(i);
            boolean unbounded = textures.mayOutgrowBounds(instance.effect());
            if ((unbounded || !instance.sleepOutside(view))
                    && !instance.bounds(extent).isEmpty()
                    && (unbounded || isSeen(camera))) {
                visible.add(instance);
            }
        }
        return visible;
    }

    private boolean isSeen(Camera camera) {
        Vector3fc min = extent.min();
        Vector3fc max = extent.max();
        // Only the four sides count: 2D effects lie exactly on the near plane.
        for (int side = 2; side < camera.frustum.planes.length; side++) {
            Plane plane = camera.frustum.planes[side];
            Vector3 inward = plane.normal;
            float furthest = inward.dot(
                    inward.x > 0 ? max.x() : min.x(),
                    inward.y > 0 ? max.y() : min.y(),
                    inward.z > 0 ? max.z() : min.z());
            if (furthest + plane.d < 0) {
                return false;
            }
        }
        return true;
    }

    /**
     * Whether this is a 2D game's drawing, for which no one clears depth: an orthographic camera that looks along Z, and
     * either stands at z = 0, as libGDX's viewports put it, or sees only 2D effects.
     */
    public static boolean isTwoDimensional(Camera camera, List<EffectInstance> instances) {
        if (!(camera instanceof OrthographicCamera && camera.direction.x == 0 && camera.direction.y == 0)) {
            return false;
        }
        boolean planar = true;
        for (int i = 0; planar && i < instances.size(); i++) {
            planar = instances.get(i).effect().isPlanar();
        }
        return planar || camera.position.z == 0;
    }
}
