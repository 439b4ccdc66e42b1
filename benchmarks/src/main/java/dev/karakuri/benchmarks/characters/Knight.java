package dev.karakuri.benchmarks.characters;

import com.badlogic.gdx.graphics.g3d.Model;
import com.jme3.anim.AnimComposer;
import com.jme3.anim.SkinningControl;
import com.jme3.anim.tween.action.BlendableAction;
import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.Control;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.benchmarks.Bench;
import dev.karakuri.content.Cat;
import dev.karakuri.gltf.GlbExporter;
import dev.karakuri.gltf.Gltf;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The glTF character that both sides work on: the corpus's knight, or else the cat, exported. */
public final class Knight {
    public static final String RUN = "Running_A";

    /** Two walks and an idle of one length, and a blow. */
    static final List<String> BLENDED = List.of("Walking_A", "Walking_B", "Idle", "1H_Melee_Attack_Chop");

    /** The time between two frames, which falls between keys. */
    public static final float FRAME = 1 / 61f;

    /** Held, since a logger that nobody holds forgets its level. */
    static final Logger JME_LOG = Logger.getLogger("com.jme3");

    public final Path file;

    public Knight() {
        Path knight = Bench.corpus("gltf/models/knight.glb");
        file = knight != null ? knight : standIn();
    }

    /** A puppet that loops the run. */
    Puppet puppet() {
        try {
            CharacterModel model = Gltf.loadModel(file).asset();
            Puppet puppet = Puppet.of(model);
            puppet.play(model.clip(RUN)).setLooping(true);
            return puppet;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** jMonkeyEngine's model, looping the run and skinned in software. */
    Spatial inJme() {
        JME_LOG.setLevel(Level.SEVERE);
        AssetManager assets = new DesktopAssetManager(true);
        assets.registerLocator(Objects.requireNonNull(file.getParent()).toString(), FileLocator.class);
        Spatial model = assets.loadModel(file.getFileName().toString());
        ((BlendableAction) control(model, AnimComposer.class).setCurrentAction(RUN)).setTransitionLength(0);
        control(model, SkinningControl.class).setHardwareSkinningPreferred(false);
        return model;
    }

    /** libGDX's model of the skeleton and the run, with one part that has no mesh yet. */
    public Model inGdx() {
        Spatial jme = inJme();
        return GdxSkeleton.of(
                        control(jme, SkinningControl.class).getArmature(),
                        control(jme, AnimComposer.class).getAnimClip(RUN))
                .model;
    }

    /** The first control of a type in a model. */
    static <T extends Control> T control(Spatial model, Class<T> type) {
        List<T> found = new ArrayList<>();
        model.breadthFirstTraversal(spatial -> found.add(spatial.getControl(type)));
        return found.stream().filter(Objects::nonNull).findFirst().orElseThrow();
    }

    private static Path standIn() {
        try {
            Path file = Bench.root().resolve("benchmarks/target/cat.glb");
            var cat = Cat.model();
            Puppet puppet = Puppet.of(cat.asset());
            puppet.play(Cat.walk());
            GlbExporter exporter = GlbExporter.of(cat);
            exporter.addAnimation(RUN).record(puppet, Cat.walk().duration());
            for (String name : BLENDED) {
                puppet.play(Cat.walk());
                exporter.addAnimation(name).record(puppet, Cat.walk().duration());
            }
            exporter.write(file);
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
