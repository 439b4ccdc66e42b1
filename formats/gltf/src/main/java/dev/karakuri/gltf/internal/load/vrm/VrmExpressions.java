package dev.karakuri.gltf.internal.load.vrm;

import dev.karakuri.animation.ExpressionRules;
import dev.karakuri.animation.ExpressionRules.Role;
import dev.karakuri.animation.MaterialChange;
import dev.karakuri.animation.Morph;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.accessor.Accessors;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.check.Warnings;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.mesh.MeshAssembler;
import dev.karakuri.gltf.internal.load.node.MorphTable;
import dev.karakuri.gltf.internal.load.node.NodeTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An avatar's expressions, as group morphs under the names of VRM 1.0's presets or under their own. */
public final class VrmExpressions {
    private static final Map<String, String> LEGACY_PRESETS = Map.ofEntries(
            Map.entry("neutral", "neutral"),
            Map.entry("a", "aa"),
            Map.entry("i", "ih"),
            Map.entry("u", "ou"),
            Map.entry("e", "ee"),
            Map.entry("o", "oh"),
            Map.entry("blink", "blink"),
            Map.entry("blink_l", "blinkLeft"),
            Map.entry("blink_r", "blinkRight"),
            Map.entry("joy", "happy"),
            Map.entry("angry", "angry"),
            Map.entry("sorrow", "sad"),
            Map.entry("fun", "relaxed"),
            Map.entry("lookup", "lookUp"),
            Map.entry("lookdown", "lookDown"),
            Map.entry("lookleft", "lookLeft"),
            Map.entry("lookright", "lookRight"));

    private static final String BAD_BIND = "a part of an expression could not be read; left it out";

    private final GltfFile file;
    private final NodeTree tree;
    private final Budget budget;
    private final Warnings warnings;
    private final Map<String, JsonTree> expressions = new LinkedHashMap<>();

    public VrmExpressions(GltfFile file, NodeTree tree, Budget budget, Warnings warnings) throws AssetException {
        this.file = file;
        this.tree = tree;
        this.budget = budget;
        this.warnings = warnings;
        for (String kind : List.of("preset", "custom")) {
            GltfFile.membersAt(file.vrm1, "expressions", kind).forEach(expressions::putIfAbsent);
        }
        for (JsonTree group : GltfFile.listAt(file.vrm0, "blendShapeMaster", "blendShapeGroups")) {
            String own = group.stringOr("name", "");
            String preset = LEGACY_PRESETS.get(group.stringOr("presetName", "").toLowerCase(Locale.ROOT));
            // VRoid Studio writes the one preset that came with 1.0 as a custom expression.
            String name = preset != null ? preset : own.equals("Surprised") ? "surprised" : own;
            expressions.putIfAbsent(expressions.containsKey(name) ? own : name, group);
        }
    }

    public List<String> names() {
        return List.copyOf(expressions.keySet());
    }

    /** Adds a morph for each, after one for what it does to the materials, if anything. */
    public void addTo(MorphTable morphs, List<MeshAssembler.SurfaceUse> surfaces) throws AssetException {
        MaterialBinds binds = new MaterialBinds(file, surfaces, budget);
        for (Map.Entry<String, JsonTree> named : expressions.entrySet()) {
            budget.spend(1, Budget.OBJECT_BYTES);
            JsonTree expression = named.getValue();
            Morph.Builder group = Morph.builder(named.getKey(), Morph.Kind.GROUP)
                    .englishName(file.vrm0 == null ? "" : expression.stringOr("name", ""))
                    .expression(rules(named.getKey(), expression));
            List<MaterialChange> changes = new ArrayList<>();
            each(expression, "morphTargetBinds", bind -> member(bind, tree.index(bind.get("node")), 1, morphs, group));
            each(expression, "materialColorBinds", bind -> binds.color(bind, changes));
            each(expression, "textureTransformBinds", bind -> binds.transform(bind, changes));
            each(expression, "materialValues", bind -> binds.legacy(bind, changes));
            each(expression, "binds", bind -> {
                for (int node : morphs.nodesOf(file.index(bind.get("mesh"), "meshes"))) {
                    member(bind, node, 100, morphs, group);
                }
            });
            if (!changes.isEmpty()) {
                Morph.Builder materials = Morph.builder(named.getKey() + ".materials", Morph.Kind.MATERIAL);
                changes.forEach(materials::material);
                group.member(morphs.add(materials), 1);
            }
            morphs.add(group);
        }
    }

    @FunctionalInterface
    private interface BindReader {
        void read(JsonTree bind) throws AssetException;
    }

    private void each(JsonTree expression, String key, BindReader reader) throws AssetException {
        for (JsonTree bind : expression.listOrEmpty(key)) {
            warnings.attempt("bad-expression", BAD_BIND, () -> reader.read(bind));
        }
    }

    private void member(JsonTree bind, int node, float full, MorphTable morphs, Morph.Builder group)
            throws AssetException {
        budget.spend(1, Long.BYTES);
        int target = GltfFile.index(bind.get("index"), morphs.targetCount(node), "morph targets");
        group.member(morphs.first(node) + target, Accessors.bounded(bind.floatOr("weight", 0)) / full);
    }

    private static ExpressionRules rules(String name, JsonTree expression) throws AssetException {
        ExpressionRules.Builder rules = ExpressionRules.builder().binary(expression.booleanOr("isBinary", false));
        switch (name) {
            case "blink", "blinkLeft", "blinkRight" -> rules.role(Role.BLINK);
            case "lookUp", "lookDown", "lookLeft", "lookRight" -> rules.role(Role.LOOK);
            case "aa", "ih", "ou", "ee", "oh" -> rules.role(Role.MOUTH);
            default -> {}
        }
        override(expression.stringOr("overrideBlink", "none"), Role.BLINK, rules);
        override(expression.stringOr("overrideLookAt", "none"), Role.LOOK, rules);
        override(expression.stringOr("overrideMouth", "none"), Role.MOUTH, rules);
        return rules.build();
    }

    private static void override(String how, Role role, ExpressionRules.Builder rules) {
        if (how.equals("block")) {
            rules.blocks(role);
        } else if (how.equals("blend")) {
            rules.blends(role);
        }
    }
}
