package dev.karakuri.bake.internal.keyframes;

import dev.karakuri.animation.Bone;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import dev.karakuri.animation.Puppet;
import dev.karakuri.mmd.VmdBoneKey;
import dev.karakuri.mmd.VmdDocument;
import dev.karakuri.mmd.VmdMorphKey;
import dev.karakuri.mmd.VmdSwitchKey;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records a puppet, a frame at each call, as a VMD motion with IK switched off. */
public final class VmdRecorder implements AutoCloseable {
    private static final int NAME_BYTES = 15;
    private static final int IK_NAME_BYTES = 20;
    private static final int MOST_NAMED = 8;

    /** A change smaller than this is rounding, and gets no key. */
    private static final float UNCHANGED = 2e-6f;

    private final VmdDocument out = new VmdDocument();
    private final Puppet puppet;
    private final CharacterModel model;
    private final KeySolver solver;
    private final BitSet keyedBones = new BitSet();
    private final BitSet keyedMorphs = new BitSet();
    private final Set<String> switchedChains;
    private final BitSet simulated = new BitSet();
    private final BitSet lostMorphs = new BitSet();
    private final @Nullable VmdBoneKey[] lastBoneKeys;
    private final @Nullable VmdMorphKey[] lastMorphKeys;
    private boolean visible;
    private int frame;

    /** With {@code bakesPhysics}, the keys of simulated bones switch their physics off. */
    public VmdRecorder(Puppet puppet, boolean bakesPhysics) {
        this.puppet = puppet;
        model = puppet.model();
        out.modelName = model.name();
        Set<String> boneNames = nameable(model.bones().stream().map(Bone::name), NAME_BYTES);
        for (String name : boneNames) {
            keyedBones.set(model.findBone(name));
        }
        // A track drives the first bone of its name, but every morph.
        Set<String> morphNames = nameable(model.morphs().stream().map(Morph::name), NAME_BYTES);
        for (int morph = 0; morph < model.morphs().size(); morph++) {
            keyedMorphs.set(morph, morphNames.contains(model.morphs().get(morph).name()));
        }
        switchedChains = nameable(ikNames(), IK_NAME_BYTES);
        solver = new KeySolver(puppet, keyedBones, keyedMorphs);
        lastBoneKeys = new VmdBoneKey[model.bones().size()];
        lastMorphKeys = new VmdMorphKey[model.morphs().size()];
        model.rigidBodies().stream()
                .filter(body -> bakesPhysics && body.isSimulated() && body.bone() >= 0)
                .forEach(body -> simulated.set(body.bone()));
    }

    /** The names that the file's code page spells, and that fit in a field or are the only one to start with it. */
    private Set<String> nameable(Stream<String> names, int fieldBytes) {
        Charset charset = out.charset();
        Map<ByteBuffer, List<String>> byField = names.distinct()
                .filter(name -> !name.isEmpty() && charset.newEncoder().canEncode(name))
                .collect(Collectors.groupingBy(
                        name -> ByteBuffer.wrap(Arrays.copyOf(name.getBytes(charset), fieldBytes))));
        return byField.values().stream()
                .flatMap(rivals -> rivals.stream()
                        .filter(name -> rivals.size() == 1 || name.getBytes(charset).length <= fieldBytes))
                .collect(Collectors.toSet());
    }

    /** Adds the puppet's pose as the next frame. */
    public void record() {
        solver.solve();
        keyedBones.stream().forEach(this::recordBone);
        for (int morph = 0; morph < lastMorphKeys.length; morph++) {
            if (keyedMorphs.get(morph)) {
                recordMorph(morph);
            } else if (puppet.morph(morph).weight() != 0) {
                lostMorphs.set(morph);
            }
        }
        if (frame == 0 || puppet.isVisible() != visible) {
            recordSwitches();
        }
        frame++;
    }

    private void recordBone(int bone) {
        VmdBoneKey last = lastBoneKeys[bone];
        if (last != null) {
            if (last.offset.equals(solver.offsets[bone], UNCHANGED)
                    && KeySolver.isSame(last.rotation, solver.rotations[bone], UNCHANGED)) {
                return;
            }
            hold(last);
        }
        VmdBoneKey key = new VmdBoneKey(model.bones().get(bone).name(), frame);
        key.offset.set(solver.offsets[bone]);
        key.rotation.set(solver.rotations[bone]);
        key.setPhysicsOn(!simulated.get(bone));
        out.boneKeys.add(key);
        lastBoneKeys[bone] = key;
    }

    /** Repeats a key on the frame before this one, unless it is there. */
    private void hold(VmdBoneKey key) {
        if (key.frame < frame - 1) {
            key.frame = frame - 1;
            out.boneKeys.add(key);
        }
    }

    private void recordMorph(int morph) {
        VmdMorphKey last = lastMorphKeys[morph];
        float weight = puppet.morph(morph).weight();
        String name = model.morphs().get(morph).name();
        if (model.findMorph(name) != morph || (last != null && last.weight == weight)) {
            return;
        }
        if (last != null && last.frame < frame - 1) {
            out.addMorphKey(last.name, frame - 1, last.weight);
        }
        VmdMorphKey key = new VmdMorphKey(name, frame, weight);
        out.morphKeys.add(key);
        lastMorphKeys[morph] = key;
    }

    private void recordSwitches() {
        visible = puppet.isVisible();
        VmdSwitchKey key = new VmdSwitchKey(frame);
        key.visible = visible;
        ikNames().filter(switchedChains::contains).forEach(name -> key.addIk(name, false));
        out.switchKeys.add(key);
    }

    private Stream<String> ikNames() {
        return model.ikChains().stream()
                .map(chain -> model.bones().get(chain.goal()).name())
                .distinct();
    }

    /** The motion, which lasts to the last frame recorded. */
    public VmdDocument finish(Consumer<String> warnings) {
        Arrays.stream(lastBoneKeys).filter(Objects::nonNull).findFirst().ifPresent(this::hold);
        BitSet lost = (BitSet) simulated.clone();
        lost.andNot(keyedBones);
        lost.or(solver.missed);
        warn(
                "name or pose these bones",
                lost.stream().mapToObj(bone -> model.bones().get(bone).name()),
                warnings);
        warn(
                "name these morphs",
                lostMorphs.stream().mapToObj(morph -> model.morphs().get(morph).name()),
                warnings);
        warn("switch off these IK bones", ikNames().filter(name -> !switchedChains.contains(name)), warnings);
        return out;
    }

    private static void warn(String what, Stream<String> names, Consumer<String> warnings) {
        List<String> all = names.toList();
        if (!all.isEmpty()) {
            String more = all.size() > MOST_NAMED ? " and " + (all.size() - MOST_NAMED) + " more" : "";
            warnings.accept("a VMD file cannot " + what + ", so they will play differently: "
                    + String.join(", ", all.subList(0, Math.min(MOST_NAMED, all.size()))) + more);
        }
    }

    @Override
    public void close() {
        solver.close();
    }
}
