package dev.karakuri.jme;

import com.jme3.asset.AssetManager;
import com.jme3.math.FastMath;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.util.clone.Cloner;
import dev.karakuri.assets.Loaded;
import dev.karakuri.jme.internal.particle.ParticleBatches;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import org.joml.Quaternionf;

/**
 * Plays an effect where its node is, turned and scaled as that is. The particles lie in the world, so a moving node
 * leaves a trail. A clone of the node shares the effect and its textures, and plays from the start with a seed of its
 * own. For the thread that owns the node.
 *
 * <pre>{@code
 * Node blast = new Node("blast");
 * blast.addControl(new EffectControl(assetManager, BuiltinEffects.explosion(), 1).setDetachWhenFinished(true));
 * rootNode.attachChild(blast);
 * }</pre>
 */
public final class EffectControl extends ContentControl {
    private EffectInstance instance;
    private ParticleBatches batches;
    private Quaternionf rotation = new Quaternionf();
    private boolean detachWhenFinished;
    private long clones;

    /** A control to add to a {@code Node}. Clone that node for more of them. */
    public EffectControl(AssetManager assets, Loaded<Effect> effect, long seed) {
        super("effect");
        instance = new EffectInstance(effect.asset(), seed);
        batches = new ParticleBatches(assets, effect, content);
    }

    /** What it plays, to stop, restart, tint or aim. This control places and updates it. */
    public EffectInstance instance() {
        return instance;
    }

    /** Sets whether the node leaves its parent once the last particle has died. Default false. */
    public EffectControl setDetachWhenFinished(boolean detach) {
        detachWhenFinished = detach;
        return this;
    }

    @Override
    protected void controlUpdate(float seconds) {
        Transform world = spatial.getWorldTransform();
        Vector3f at = world.getTranslation();
        instance.setPosition(at.x, at.y, at.z);
        instance.setRotation(RootLink.toJoml(world.getRotation(), rotation));
        instance.setScale(FastMath.clamp(Math.abs(world.getScale().y), 1e-6f, 1e6f));
        instance.update(seconds);
        batches.bound(instance);
        if (detachWhenFinished && instance.isFinished()) {
            spatial.removeFromParent();
        }
    }

    @Override
    protected void controlRender(RenderManager renderManager, ViewPort viewPort) {
        batches.fill(instance, viewPort.getCamera());
    }

    /** Called when its spatial is cloned. */
    @Override
    public void cloneFields(Cloner cloner, Object original) {
        super.cloneFields(cloner, original);
        instance = new EffectInstance(instance.effect(), ((EffectControl) original).nextSeed());
        batches = batches.copy(cloner);
        rotation = new Quaternionf();
    }

    /** An asset manager clones its one original on any thread. */
    private synchronized long nextSeed() {
        clones++;
        return (instance.seed() + clones) * 0x9E3779B97F4A7C15L;
    }
}
