package dev.karakuri.gdx.internal.light;

import com.badlogic.gdx.graphics.g3d.Attributes;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.Shader;
import com.badlogic.gdx.graphics.g3d.shaders.DefaultShader;
import com.badlogic.gdx.graphics.g3d.utils.BaseShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.TextureBinder;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.math.Matrix4;
import dev.karakuri.gdx.internal.gl.ShaderSource;
import java.util.function.Supplier;

/** libGDX's default shader, with its one shadow lookup replaced by one in the sharpest cascade. */
public final class CascadeShaderProvider extends BaseShaderProvider {
    private static final String LOOKUP = "float getShadow()";

    private final DefaultShader.Config config;
    private final Supplier<ShadowCascades> maps;
    private final String fragment;
    private final float[] fromWidest = new float[4 * ShadowCascades.MOST];
    private final Matrix4 lift = new Matrix4();

    public CascadeShaderProvider(DefaultShader.Config config, Supplier<ShadowCascades> maps) {
        this.config = config;
        this.maps = maps;
        String source =
                config.fragmentShader != null ? config.fragmentShader : DefaultShader.getDefaultFragmentShader();
        int start = source.indexOf(LOOKUP);
        int end = source.indexOf('}', start) + 1;
        if (start < 0 || end == 0) {
            throw new IllegalArgumentException(
                    "config's fragment shader has no \"" + LOOKUP + "\"; need one that is made from libGDX's own");
        }
        fragment = source.substring(0, end).replace(LOOKUP, "float getOneMapShadow()") + "\n"
                + ShaderSource.read("model-batch-shadow.glsl") + source.substring(end);
    }

    @Override
    protected Shader createShader(Renderable renderable) {
        String vertex = config.vertexShader != null ? config.vertexShader : DefaultShader.getDefaultVertexShader();
        return new DefaultShader(renderable, config, DefaultShader.createPrefix(renderable, config), vertex, fragment) {
            @Override
            protected void bindLights(Renderable lit, Attributes attributes) {
                super.bindLights(lit, attributes);
                if (shadowMap) {
                    setCascades(program, context.textureBinder);
                }
            }
        };
    }

    private void setCascades(ShaderProgram program, TextureBinder binder) {
        ShadowCascades shadows = maps.get();
        int widest = 4 * (shadows.count() - 1);
        for (int at = 0; at <= widest; at += 4) {
            float scale = shadows.fromFirst[at + 3] / shadows.fromFirst[widest + 3];
            for (int axis = 0; axis < 3; axis++) {
                fromWidest[at + axis] = shadows.fromFirst[at + axis] - scale * shadows.fromFirst[widest + axis];
            }
            fromWidest[at + 2] += scale * BatchShadowMap.bias(shadows);
            fromWidest[at + 3] = scale;
        }
        // As shadowCoordinate does: a texel and a half along the normal, and one towards the light.
        float texel = 1f / shadows.size;
        lift.setToScaling(1.5f * texel, 1.5f * texel, -1.5f * shadows.texelDepth())
                .mul(shadows.widest().view)
                .setTranslation(0, 0, -shadows.texelDepth());
        program.setUniformi(program.fetchUniformLocation("u_cascadeMap", false), binder.bind(shadows.atlasForLibGdx));
        program.setUniform4fv(program.fetchUniformLocation("u_cascades[0]", false), fromWidest, 0, fromWidest.length);
        program.setUniformf(
                program.fetchUniformLocation("u_cascadeLayout", false),
                (float) shadows.size / shadows.atlas.width,
                (float) shadows.size / shadows.atlas.height,
                texel,
                shadows.count());
        program.setUniformMatrix(program.fetchUniformLocation("u_cascadeLift", false), lift);
    }
}
