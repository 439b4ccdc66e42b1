package dev.karakuri.bake.internal.framing;

import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.Puppet;
import dev.karakuri.bake.internal.playback.ScenePlayers;
import dev.karakuri.bake.spi.FrameRange;
import dev.karakuri.bake.spi.RestBounds;
import dev.karakuri.bake.spi.SampleTimes;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.Extent;
import dev.karakuri.particles.ParticleBuffer;
import dev.karakuri.scene.EffectCue;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What a camera has to keep in view: a scene's characters and effects, and its stages only if it has nothing else. */
public final class SubjectOutline {
    private static final int MOST_POSES = 3000;
    private static final int MOST_TRIANGLES = 40_000_000;
    private static final int MOST_FRAMES_SEARCHED = 150;

    private SubjectOutline() {}

    /** Whether it is only 2D effects, which are best seen from straight ahead. */
    public static boolean isFlat(Scene scene) {
        return scene.performers().isEmpty()
                && scene.cues().stream().allMatch(cue -> cue.effect().asset().isPlanar());
    }

    /**
     * Rehearses the scene, and hands over, in one reused vector, world points that hold the subject at the moments.
     *
     * @param inPlace whether to measure from the lead's root, wherever its motion has carried that
     */
    public static void trace(
            Scene scene, boolean physics, SampleTimes times, boolean inPlace, Consumer<Vector3fc> dest) {
        // The performance itself gives the warnings.
        try (ScenePlayer player = ScenePlayers.start(scene, times.seconds(0), physics, warning -> {})) {
            List<Puppet> characters = player.puppets().stream()
                    .filter(puppet -> !RestBounds.of(puppet.model()).isStage())
                    .toList();
            List<Puppet> subjects = characters.isEmpty() ? player.puppets() : characters;
            List<int[]> indices = subjects.stream()
                    .map(puppet -> puppet.model().mesh().indices())
                    .toList();
            long triangles = indices.stream().mapToLong(each -> each.length / 3).sum();
            long affordable = Math.max(2, Math.min(MOST_POSES, MOST_TRIANGLES / Math.max(1, triangles)));
            long poses = subjects.isEmpty() ? 0 : Math.min(times.count(), affordable);
            for (int pose = 0; pose < poses; pose++) {
                player.playTo(times.seconds((int) (pose * (times.count() - 1L) / Math.max(1, poses - 1))));
                Vector3dc origin = inPlace ? player.puppets().get(0).root().position() : new Vector3d();
                for (int i = 0; i < subjects.size(); i++) {
                    outline(subjects.get(i), indices.get(i), origin, dest);
                }
            }
            for (EffectCue cue : scene.cues()) {
                Vector3f place = new Vector3f(cue.position());
                place.y += (float) player.landscape().height(place.x, place.z);
                outline(cue.effect().asset().measure(), cue.scale(), place, dest);
            }
        }
    }

    private static void outline(Puppet puppet, int[] indices, Vector3dc origin, Consumer<Vector3fc> dest) {
        Matrix4f toWorld = puppet.root().modelToWorld(origin.x(), origin.y(), origin.z(), new Matrix4f());
        Vector3f point = new Vector3f();
        DeformedMesh mesh = puppet.skin();
        BitSet shown = shownVertices(mesh, indices);
        float[] vertices = mesh.vertices();
        for (int vertex = shown.nextSetBit(0); vertex >= 0; vertex = shown.nextSetBit(vertex + 1)) {
            int at = vertex * mesh.stride() + mesh.positionOffset();
            dest.accept(toWorld.transformPosition(vertices[at], vertices[at + 1], vertices[at + 2], point));
        }
        for (int bone = 0; shown.isEmpty() && bone < puppet.model().bones().size(); bone++) {
            dest.accept(toWorld.transformPosition(puppet.bone(bone).modelPosition(point)));
        }
    }

    /** Models hide props in clear materials, which must not widen the view. */
    private static BitSet shownVertices(DeformedMesh mesh, int[] indices) {
        BitSet shown = new BitSet(mesh.vertexCount());
        int first = 0;
        for (MaterialState material : mesh.materials()) {
            int end = first + 3 * material.material().triangleCount();
            for (int i = material.diffuse().w() > 0 ? first : end; i < end; i++) {
                shown.set(indices[i]);
            }
            first = end;
        }
        return shown;
    }

    /** The middles of the box's edges: an effect is rounded, and its box's corners are empty. */
    private static void outline(Extent box, float scale, Vector3fc place, Consumer<Vector3fc> dest) {
        Vector3f point = new Vector3f();
        for (int edge = 0; edge < 12 && !box.isEmpty(); edge++) {
            box.min().lerp(box.max(), 0.5f, point);
            for (int side = 0; side < 2; side++) {
                int axis = (edge / 4 + 1 + side) % 3;
                point.setComponent(axis, ((edge >> side & 1) == 0 ? box.min() : box.max()).get(axis));
            }
            dest.accept(point.mul(scale).add(place));
        }
    }

    /** The MMD frame for a still: 0, or for an effect alone, which is empty then, the frame that shows most of it. */
    public static int tellingFrame(Scene scene) {
        if (!scene.performers().isEmpty() || scene.cues().isEmpty()) {
            return 0;
        }
        Effect effect = scene.cues().get(0).effect().asset();
        EffectInstance instance = new EffectInstance(effect, scene.seed());
        ParticleBuffer particles = new ParticleBuffer();
        SampleTimes frames = SampleTimes.from(FrameRange.ofSeconds(effect.previewDuration()), 30);
        int best = 0;
        double most = 0;
        for (int frame = 0; frame < Math.min(frames.count(), MOST_FRAMES_SEARCHED); frame++) {
            instance.seek(frames.seconds(frame));
            particles.fill(instance);
            double cover = 0;
            for (int i = 0; i < particles.count(); i++) {
                cover += particles.alpha(i) * Math.abs(particles.width(i));
            }
            if (cover > most) {
                most = cover;
                best = frame;
            }
        }
        return best;
    }
}
