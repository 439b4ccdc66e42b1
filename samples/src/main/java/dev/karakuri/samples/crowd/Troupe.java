package dev.karakuri.samples.crowd;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Cat;
import dev.karakuri.gltf.GlbExporter;
import dev.karakuri.gltf.Gltf;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A model with what it plays in the parade. A motion made for another skeleton is retargeted as it is played. */
record Troupe(Loaded<CharacterModel> model, Motion walk, Motion dance) {
    /** The cat as its PMX file has it, the cat again as a glTF file, and the guests. */
    static List<Troupe> with(List<Loaded<CharacterModel>> guests) {
        List<Troupe> all = new ArrayList<>(List.of(of(Cat.model()), of(catAsGltf())));
        guests.forEach(guest -> all.add(of(guest)));
        return all;
    }

    private static Troupe of(Loaded<CharacterModel> model) {
        return new Troupe(model, clip(model, "walk", Cat.walk()), clip(model, "danc", Cat.dance()));
    }

    private static Motion clip(Loaded<CharacterModel> model, String word, Motion otherwise) {
        return model.asset().clips().stream()
                .filter(clip -> clip.name().toLowerCase(Locale.ROOT).contains(word))
                .findFirst()
                .orElse(otherwise);
    }

    private static Loaded<CharacterModel> catAsGltf() {
        try {
            GlbExporter exporter = GlbExporter.builder(Cat.model()).unlit(false).build();
            ByteArrayOutputStream glb = new ByteArrayOutputStream();
            exporter.write(glb);
            return Gltf.loadModel(name -> new ByteArrayInputStream(glb.toByteArray()), "cat.glb");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
