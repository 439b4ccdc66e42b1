package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Rectangle;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.EmitterFilter;
import dev.karakuri.particles.Extent;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.ShaderParticles;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/**
 * Chooses the emitters that are not drawn with all the other quads: meshes, heat haze, and those for the vertex shader.
 * The shader cannot sort, so it takes an emitter only where the picture is the same without that.
 */
final class DrawnApart implements EmitterFilter {
    private final SimulatedPass simulated;
    private final ParticleFrame frame;
    private final Extent extent = new Extent();
    private final Matrix4f combined = new Matrix4f();
    private final Vector4f corner = new Vector4f();
    private final Rectangle own = new Rectangle();
    private final Rectangle other = new Rectangle();
    private List<EffectInstance> visible = List.of();

    DrawnApart(SimulatedPass simulated, ParticleFrame frame) {
        this.simulated = simulated;
        this.frame = frame;
    }

    DrawnApart among(Camera camera, List<EffectInstance> instances) {
        combined.set(camera.combined.val);
        visible = instances;
        return this;
    }

    static boolean needsRecords(EffectEmitter emitter) {
        return emitter.geometry().mesh() != null || emitter.shading().distortion() > 0;
    }

    @Override
    public boolean test(EffectInstance instance, int index) {
        Effect effect = instance.effect();
        EffectEmitter emitter = effect.emitters().get(index);
        if (needsRecords(emitter)) {
            return true;
        }
        return effect.capacity(index) >= frame.gpuThreshold
                && ShaderParticles.supports(effect, index)
                && emitter.textures().size() <= 1
                && (emitter.softness() == 0 || frame.ground.terrain == null)
                && (!emitter.isSorted()
                        || effect.isPlanar()
                        || (emitter.blend() == Blend.ADDITIVE && !isCovered(instance)))
                && simulated.birthsOf(instance, index).fits;
    }

    /** Whether particles that hide what is behind them may share a pixel with an instance's. */
    private boolean isCovered(EffectInstance instance) {
        onScreen(instance, own);
        for (int i = 0; i < visible.size(); i++) {
            if (covers(visible.get(i)) && onScreen(visible.get(i), other).overlaps(own)) {
                return true;
            }
        }
        return false;
    }

    private static boolean covers(EffectInstance instance) {
        for (int index = 0; index < instance.effect().emitters().size(); index++) {
            EffectEmitter emitter = instance.effect().emitters().get(index);
            boolean drawnFirst = emitter.geometry().kind() == ParticleGeometry.Kind.DECAL
                    || MeshPass.isSolid(emitter)
                    || emitter.shading().distortion() > 0;
            if (emitter.blend() != Blend.ADDITIVE && !drawnFirst && instance.count(index) > 0) {
                return true;
            }
        }
        return false;
    }

    private Rectangle onScreen(EffectInstance instance, Rectangle dest) {
        Vector3fc min = instance.bounds(extent).min();
        Vector3fc max = extent.max();
        for (int i = 0; i < 8; i++) {
            corner.set((i & 1) == 0 ? min.x() : max.x(), (i & 2) == 0 ? min.y() : max.y(), i < 4 ? min.z() : max.z(), 1)
                    .mul(combined);
            if (!(corner.w > 0)) {
                return dest.set(-1, -1, 2, 2);
            }
            if (i == 0) {
                dest.set(corner.x / corner.w, corner.y / corner.w, 0, 0);
            }
            dest.merge(corner.x / corner.w, corner.y / corner.w);
        }
        return dest;
    }
}
