package dev.karakuri.cli.staging;

import dev.karakuri.animation.DeformedMesh;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.Puppet;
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
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What a camera has to keep in view: a scene's characters and effects, and its stages only if it has nothing else. */
public final class Subject {
    private static final int MOST_POSES = 600;
    private static final int MOST_POINTS = 20_000_000;
    private static final int MOST_FRAMES_SEARCHED = 150;

    private Subject() {}

    /**
     * Hands over, in one reused vector, world points that hold the subject at all of the moments, without physics.
     *
     * @param inPlace whether to leave out how far root motion has carried each character
     */
    public static void outline(Scene scene, Moments moments, boolean inPlace, Consumer<Vector3fc> dest) {
        try (ScenePlayer player = ScenePlayer.of(scene, null)) {
            List<Puppet> characters = player.puppets().stream()
                    .filter(puppet -> !RestSize.of(puppet.model()).isStage())
                    .toList();
            for (Puppet puppet : characters.isEmpty() ? player.puppets() : characters) {
                outline(puppet, moments, inPlace, dest);
            }
            for (EffectCue cue : scene.cues()) {
                Vector3f place = new Vector3f(cue.position());
                place.y += (float) player.landscape().height(place.x, place.z);
                outline(cue.effect().asset().measure(), cue.scale(), place, dest);
            }
        }
    }

    private static void outline(Puppet puppet, Moments moments, boolean inPlace, Consumer<Vector3fc> dest) {
        int[] indices = puppet.model().mesh().indices();
        int affordable = MOST_POINTS / Math.max(1, indices.length / 3);
        int poses = Math.min(moments.count(), Math.max(2, Math.min(MOST_POSES, affordable)));
        Vector3d start = new Vector3d(puppet.root().position());
        Vector3d travel = new Vector3d();
        Matrix4f toWorld = new Matrix4f();
        Vector3f point = new Vector3f();
        for (int pose = 0; pose < poses; pose++) {
            puppet.seek(moments.seconds((int) ((long) pose * (moments.count() - 1) / Math.max(1, poses - 1))));
            DeformedMesh mesh = puppet.skin();
            if (inPlace) {
                puppet.root().position().sub(start, travel);
            }
            puppet.root().modelToWorld(travel.x, travel.y, travel.z, toWorld);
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
        Moments frames = Moments.from(FrameRange.ofSeconds(effect.previewDuration()), 30);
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
