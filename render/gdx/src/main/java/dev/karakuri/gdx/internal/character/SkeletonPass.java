package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.IkChain;
import dev.karakuri.animation.Puppet;
import dev.karakuri.gdx.internal.gl.GlState;
import dev.karakuri.gdx.internal.gl.GpuBuffer;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import java.util.Arrays;
import org.joml.Vector3f;

/** Draws bones and IK goals as strokes of a fixed width on the screen. */
public final class SkeletonPass implements Disposable {
    private static final int BONE = 0x4DA6FF;
    private static final int LINK = 0xFFE14D;
    private static final int JOINT = 0xFFFFFF;
    private static final int GOAL = 0xFF6A1A;
    private static final int GOAL_OFF = 0x9A9A9A;
    /** Each end with its radius, then the colour with the radius of the hole. */
    private static final int FLOATS = 12;
    /** Radii are pixels in a picture of this height. */
    private static final float USUAL_HEIGHT = 720;

    private enum Role {
        PLAIN,
        LINK,
        GOAL
    }

    private final Program program = Program.load("strokes");
    private final GpuBuffer buffer = GpuBuffer.streamed();
    private final VertexInput input = new VertexInput()
            .instanceFloats(0, buffer, 4, 4 * FLOATS, 0)
            .instanceFloats(1, buffer, 4, 4 * FLOATS, 16)
            .instanceFloats(2, buffer, 4, 4 * FLOATS, 32);
    private final GlState state = new GlState();

    private final Matrix4 world = new Matrix4();
    private final Matrix4 modelToClip = new Matrix4();
    private final Vector3f position = new Vector3f();
    private Role[] roles = {};
    private float[] strokes = {};
    private int length;

    public void draw(Camera camera, Puppet puppet, ModelTransform transform) {
        collect(puppet);
        transform.of(puppet).get(world.val);
        buffer.upload(strokes, length);
        GL30 gl = state.begin();
        gl.glDisable(GL20.GL_DEPTH_TEST);
        program.use();
        program.set("u_viewProjection", modelToClip.set(camera.combined).mul(world));
        program.set("u_halfViewport", state.viewportWidth() / 2f, state.viewportHeight() / 2f);
        program.set("u_pixel", Math.max(0.6f, state.viewportHeight() / USUAL_HEIGHT));
        input.draw(GL20.GL_TRIANGLE_STRIP, 0, 4, length / FLOATS);
        state.end();
    }

    private void collect(Puppet puppet) {
        CharacterModel model = puppet.model();
        findRoles(model);
        length = 0;
        int bones = model.bones().size();
        for (int bone = 0; bone < bones; bone++) {
            int parent = model.bones().get(bone).parent();
            if (parent >= 0 && roles[bone] != Role.GOAL) {
                add(puppet, parent, 2.2f, bone, 0.6f, roles[parent] == Role.LINK ? LINK : BONE, 0);
            }
        }
        for (int bone = 0; bone < bones; bone++) {
            if (roles[bone] != Role.GOAL) {
                add(puppet, bone, 1.8f, bone, 1.8f, JOINT, 0);
            }
        }
        for (int i = 0; i < model.ikChains().size(); i++) {
            IkChain chain = model.ikChains().get(i);
            boolean on = puppet.isIkOn(i);
            if (on) {
                add(puppet, chain.goal(), 0.8f, chain.effector(), 0.8f, GOAL, 0);
            }
            add(puppet, chain.goal(), 8, chain.goal(), 8, on ? GOAL : GOAL_OFF, 5.5f);
        }
    }

    private void findRoles(CharacterModel model) {
        if (roles.length < model.bones().size()) {
            roles = new Role[model.bones().size()];
        }
        Arrays.fill(roles, Role.PLAIN);
        for (int i = 0; i < model.ikChains().size(); i++) {
            IkChain chain = model.ikChains().get(i);
            for (int link = 0; link < chain.linkCount(); link++) {
                roles[chain.linkBone(link)] = Role.LINK;
            }
            roles[chain.goal()] = Role.GOAL;
        }
    }

    private void add(Puppet puppet, int from, float fromRadius, int to, float toRadius, int rgb, float hole) {
        if (length + FLOATS > strokes.length) {
            strokes = Arrays.copyOf(strokes, 2 * length + FLOATS);
        }
        puppet.bone(from).modelPosition(position);
        put(position.x, position.y, position.z, fromRadius);
        puppet.bone(to).modelPosition(position);
        put(position.x, position.y, position.z, toRadius);
        put((rgb >> 16) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f, hole);
    }

    private void put(float x, float y, float z, float w) {
        strokes[length++] = x;
        strokes[length++] = y;
        strokes[length++] = z;
        strokes[length++] = w;
    }

    @Override
    public void dispose() {
        input.dispose();
        buffer.dispose();
        program.dispose();
    }
}
