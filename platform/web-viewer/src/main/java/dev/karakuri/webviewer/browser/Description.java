package dev.karakuri.webviewer.browser;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Morph;
import dev.karakuri.assets.spi.JsonObject;
import dev.karakuri.webviewer.files.Named;
import dev.karakuri.webviewer.files.Show;

/** All that the page's panel and timeline show, as JSON. */
final class Description {
    private Description() {}

    static JsonObject of(Show show, Projector projector) {
        JsonObject json = new JsonObject()
                .put("title", show.title())
                .put("seconds", projector.staging().scene().duration())
                .put("endless", projector.staging().isEndless());
        JsonObject choices = json.object("choices");
        show.choices()
                .forEach((list, choice) -> choice.names()
                        .forEach(choices.object(list)
                                .put("chosen", choice.chosen())
                                .array("names")::add));
        show.warnings().forEach(json.array("warnings")::add);
        JsonObject.Array expressions = json.array("expressions");
        CharacterModel character = show.character();
        for (int i = 0; character != null && i < character.morphs().size(); i++) {
            Morph morph = character.morphs().get(i);
            expressions
                    .addObject()
                    .put("name", morph.name())
                    .put("english", morph.englishName())
                    .put("weight", projector.expression(i));
        }
        JsonObject.Array terms = json.array("terms");
        JsonObject.Array readmes = json.array("readmes");
        Named<CharacterModel> subject = show.subject();
        if (subject != null) {
            CharacterModel model = subject.asset();
            json.put("comment", model.comment())
                    .put("triangles", model.mesh().triangleCount())
                    .put("bones", model.bones().size());
            model.terms()
                    .forEach((name, text) -> terms.addObject().put("name", name).put("text", text));
            subject.readmes()
                    .forEach(
                            file -> readmes.addObject().put("name", file.name()).put("text", file.asset()));
        }
        return json;
    }
}
