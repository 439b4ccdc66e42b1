package dev.karakuri.webviewer.browser;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.webviewer.files.Clip;
import dev.karakuri.webviewer.files.Named;
import dev.karakuri.webviewer.files.Show;
import java.util.List;

/** All that the page's lists show, as JSON. */
final class Description {
    private Description() {}

    static JsonObject of(Show show, double seconds) {
        JsonObject json = new JsonObject().put("seconds", seconds);
        Named<CharacterModel> model = show.model();
        List<String> effects = show.effects().stream().map(Named::name).toList();
        json.put(
                "title",
                model != null ? model.name() : effects.isEmpty() ? show.places().get(0) : String.join(", ", effects));
        list(json, "places", show.places(), show.scene() == null ? Show.STUDIO : 0);
        list(
                json,
                "models",
                show.models().stream().map(Named::name).toList(),
                model == null ? -1 : show.models().indexOf(model));
        list(
                json,
                "clips",
                show.clips().stream().map(Clip::name).toList(),
                show.clips().indexOf(show.clip()));
        show.warnings().forEach(json.array("warnings")::add);
        JsonObject.Array expressions = json.array("expressions");
        JsonObject.Array terms = json.array("terms");
        if (model != null) {
            CharacterModel asset = model.asset();
            json.put("comment", asset.comment())
                    .put("triangles", asset.mesh().triangleCount())
                    .put("bones", asset.bones().size());
            for (Morph morph : asset.morphs()) {
                expressions.addObject().put("name", morph.name()).put("english", morph.englishName());
            }
            asset.terms()
                    .forEach((name, text) -> terms.addObject().put("name", name).put("text", text));
        }
        return json;
    }

    private static void list(JsonObject dest, String key, List<String> names, int chosen) {
        names.forEach(dest.object(key).put("chosen", chosen).array("names")::add);
    }
}
