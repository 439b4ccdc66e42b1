package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.light.LitProgram;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.ParticleShading;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variants of {@code particle.frag} behind one vertex stage. Each is compiled when it is first needed. */
final class ParticlePrograms implements Disposable {
    static final int TEXTURE_UNIT = 0;
    static final int SPRITES_UNIT = 1;
    static final int MASK_UNIT = 3;
    static final int NOISE_UNIT = 6;
    static final int SCENE_COLOR_UNIT = 7;
    static final int BIRTHS_UNIT = 8;
    static final int UNITS = 9;

    /** The bits of a variant. */
    static final int SHADED = 1;

    private static final int LIT = 2;
    private static final int HAZE = 4;

    private final String vertex;
    private final List<String> defines;
    private final Map<String, String> supplied;
    private final @Nullable Program[] unlit = new Program[8 * SceneDepths.VARIANTS];
    private final @Nullable LitProgram[] lit = new LitProgram[unlit.length];
    private final Matrix4 viewToWorld = new Matrix4();
    private final Vector3 normal = new Vector3();

    ParticlePrograms(String vertex, List<String> defines, Map<String, String> supplied) {
        this.vertex = vertex;
        this.defines = defines;
        this.supplied = supplied;
    }

    /** The bits that an emitter needs. */
    static int variantOf(EffectEmitter emitter) {
        ParticleShading shading = emitter.shading();
        return shading.distortion() > 0
                ? SHADED | HAZE
                : (shading.isPlain() ? 0 : SHADED) | (shading.isLit() ? LIT : 0);
    }

    /** Uses a variant, with all set but what describes the records. */
    Program use(int variant, Camera camera, ParticleFrame frame, int viewportHeight) {
        Program program = (variant & LIT) == 0
                ? unlit(variant, frame.depths).use()
                : lit(variant, frame.depths).use(camera, frame.lights.apply(camera));
        frame.depths.applyTo(program);
        program.set("u_view", camera.view);
        program.set("u_projection", camera.projection);
        program.set("u_viewportHeight", viewportHeight);
        program.set("u_near", camera.near);
        program.setInt("u_texture", TEXTURE_UNIT);
        program.setInt("u_sprites", SPRITES_UNIT);
        program.setInt("u_mask", MASK_UNIT);
        program.setInt("u_noise", NOISE_UNIT);
        program.setInt("u_sceneColor", SCENE_COLOR_UNIT);
        normal.set(frame.ground.plane.normal).rot(camera.view);
        program.set("u_ground", normal.x, normal.y, normal.z, frame.ground.plane.distance(camera.position));
        if ((variant & LIT) != 0) {
            program.set("u_viewToWorld", viewToWorld.set(camera.view).inv());
        }
        return program;
    }

    private Program unlit(int variant, SceneDepths depths) {
        Program program = unlit[8 * depths.variant() + variant];
        if (program == null) {
            program = Program.load(vertex, "particle.frag", defines(variant, depths), supplied);
            unlit[8 * depths.variant() + variant] = program;
        }
        return program;
    }

    private LitProgram lit(int variant, SceneDepths depths) {
        LitProgram program = lit[8 * depths.variant() + variant];
        if (program == null) {
            program = new LitProgram(vertex, "particle.frag", defines(variant, depths), supplied);
            lit[8 * depths.variant() + variant] = program;
        }
        return program;
    }

    private List<String> defines(int variant, SceneDepths depths) {
        List<String> all = depths.defines();
        all.addAll(defines);
        all.add("SPRITES_A_ROW " + ParticleSprites.SPRITES_A_ROW);
        String[] names = {"SHADED", "LIT", "HAZE"};
        for (int bit = 0; bit < names.length; bit++) {
            if ((variant >> bit & 1) != 0) {
                all.add(names[bit]);
            }
        }
        return all;
    }

    @Override
    public void dispose() {
        for (int variant = 0; variant < unlit.length; variant++) {
            dispose(unlit[variant]);
            dispose(lit[variant]);
        }
    }

    private static void dispose(@Nullable Disposable program) {
        if (program != null) {
            program.dispose();
        }
    }
}
