package dev.karakuri.gdx.internal.character;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.MaterialState;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.internal.gl.CallersTarget;
import dev.karakuri.gdx.internal.gl.GlState;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.light.SceneLights;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws puppets, and owns all their GL objects. */
public final class CharacterPass implements Disposable {
    private final Map<CharacterModel, ModelOnGpu> models = new HashMap<>();
    private final GlState state = new GlState();
    private final CallersTarget target = new CallersTarget();
    private final ModelTransform transform;
    private final ToonShading toon = new ToonShading();
    private final ShadowShading shadows = new ShadowShading();

    public CharacterPass(Collection<Loaded<CharacterModel>> added, ModelTransform transform) {
        this.transform = transform;
        added.forEach(this::add);
    }

    public void add(Loaded<CharacterModel> model) {
        models.computeIfAbsent(model.asset(), asset -> new ModelOnGpu(asset, model.images()));
    }

    public void remove(CharacterModel model) {
        ModelOnGpu removed = models.remove(model);
        if (removed != null) {
            removed.dispose();
        }
    }

    /** Whether any of the puppet may let what is behind it show through. */
    public boolean isTranslucent(Puppet puppet) {
        ModelOnGpu model = modelOf(puppet);
        for (int i = 0; i < model.parts.length; i++) {
            MaterialState material = puppet.skin().materials().get(i);
            if (shows(material) && isTranslucent(model.parts[i], material)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isTranslucent(ModelOnGpu.Part part, MaterialState material) {
        return part.translucent() || material.diffuse().w() <= Coverage.SOLID;
    }

    public void draw(Camera camera, SceneLights lights, Puppet puppet, float edgeScale, Coverage coverage) {
        ModelOnGpu model = modelOf(puppet);
        if (!puppet.isVisible()) {
            return;
        }
        List<MaterialState> materials = prepare(model, puppet);
        GL30 gl = state.begin();
        try {
            gl.glFrontFace(ModelTransform.frontFace(camera));
            for (int i = 0; i < model.parts.length; i++) {
                ModelOnGpu.Part part = model.parts[i];
                MaterialState material = materials.get(i);
                if (!shows(material) || (coverage == Coverage.TRANSLUCENT && !isTranslucent(part, material))) {
                    continue;
                }
                GlState.setEnabled(gl, GL20.GL_CULL_FACE, !part.material().twoSided());
                gl.glCullFace(GL20.GL_BACK);
                Program surface = toon.useSurface(camera, lights, part, material);
                surface.set("u_alphaRange", coverage.above, coverage.most);
                transform.applyTo(surface);
                model.draw(part);
                if (hasEdge(material, edgeScale) && (coverage != Coverage.OPAQUE || !isTranslucent(part, material))) {
                    gl.glEnable(GL20.GL_CULL_FACE);
                    gl.glCullFace(GL20.GL_FRONT);
                    transform.applyTo(toon.useEdge(camera, lights, material, edgeScale));
                    model.draw(part);
                }
            }
        } finally {
            state.end();
        }
    }

    public void drawDepth(Camera camera, Puppet puppet) {
        ModelOnGpu model = modelOf(puppet);
        if (!puppet.isVisible()) {
            return;
        }
        List<MaterialState> materials = prepare(model, puppet);
        state.begin();
        try {
            for (int i = 0; i < model.parts.length; i++) {
                ModelOnGpu.Part part = model.parts[i];
                if (part.material().castsShadow() && shows(materials.get(i))) {
                    transform.applyTo(shadows.useDepth(camera, part));
                    model.draw(part);
                }
            }
        } finally {
            state.end();
        }
    }

    public void drawGroundShadow(Camera camera, SceneLights lights, Puppet puppet, float height, Color color) {
        ModelOnGpu model = modelOf(puppet);
        if (!puppet.isVisible()) {
            return;
        }
        List<MaterialState> materials = prepare(model, puppet);
        GL30 gl = state.begin();
        try {
            Program program = shadows.useFlat(camera, lights, height, color, target.save());
            if (program == null) {
                return;
            }
            transform.applyTo(program);
            gl.glDepthFunc(GL20.GL_LESS);
            for (int i = 0; i < model.parts.length; i++) {
                if (model.parts[i].material().groundShadow() && shows(materials.get(i))) {
                    model.draw(model.parts[i]);
                }
            }
        } finally {
            state.end();
        }
    }

    private ModelOnGpu modelOf(Puppet puppet) {
        ModelOnGpu model = models.get(puppet.model());
        if (model == null) {
            throw new IllegalArgumentException("puppet is of " + puppet.model() + "; need a model that was added");
        }
        return model;
    }

    private List<MaterialState> prepare(ModelOnGpu model, Puppet puppet) {
        transform.set(puppet);
        model.stream(puppet.skin());
        return puppet.skin().materials();
    }

    private static boolean shows(MaterialState material) {
        return material.diffuse().w() > 0 && material.material().triangleCount() > 0;
    }

    private static boolean hasEdge(MaterialState material, float edgeScale) {
        return material.material().edge()
                && edgeScale * material.edgeSize() > 0
                && material.edgeColor().w() > 0;
    }

    @Override
    public void dispose() {
        models.values().forEach(ModelOnGpu::dispose);
        toon.dispose();
        shadows.dispose();
    }
}
