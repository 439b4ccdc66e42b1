package dev.karakuri.benchmarks.characters;

import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.utils.AnimationController;
import com.jme3.anim.AnimComposer;
import com.jme3.anim.SkinningControl;
import com.jme3.scene.Spatial;
import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.Puppet;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One frame of a glTF character that plays a clip, here and in two engines. */
@State(Scope.Thread)
public class ClipBenchmarks {
    final Puppet puppet;
    final Spatial jme;
    final SkinningControl skinning;
    final ModelInstance gdx;
    private final AnimComposer composer;
    private final AnimationController controller;

    /** Starts the run in all three. */
    public ClipBenchmarks() {
        Knight knight = new Knight();
        puppet = knight.puppet();
        jme = knight.inJme();
        composer = Knight.control(jme, AnimComposer.class);
        skinning = Knight.control(jme, SkinningControl.class);
        gdx = GdxSkeleton.of(skinning.getArmature(), composer.getAnimClip(Knight.RUN));
        controller = new AnimationController(gdx);
        controller.setAnimation(Knight.RUN, -1);
    }

    /** From keys to skinning matrices, for every node of the file. */
    @Benchmark
    public float[] pose() {
        puppet.update(Knight.FRAME);
        return puppet.palette().matrices();
    }

    /** The same for the skin's joints alone. */
    @Benchmark
    public Object poseInJme() {
        composer.update(Knight.FRAME);
        skinning.update(Knight.FRAME);
        return skinning.getArmature().computeSkinningMatrices();
    }

    /** The same for the skin's joints alone. */
    @Benchmark
    public Object poseInGdx() {
        controller.update(Knight.FRAME);
        return gdx;
    }

    /** The pose, and then positions and normals, those of rigid parts included. */
    @Benchmark
    public DeformedMesh skin() {
        puppet.update(Knight.FRAME);
        return puppet.skin();
    }

    /** The pose, and then the skinned meshes; rigid parts are left to the GPU. */
    @Benchmark
    @SuppressWarnings("NullAway") // software skinning uses neither argument
    public Object skinInJme() {
        composer.update(Knight.FRAME);
        skinning.update(Knight.FRAME);
        skinning.render(null, null);
        return jme;
    }
}
