package game;

import com.badlogic.gdx.assets.AssetManager;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.GdxAssets;
import java.util.ArrayList;
import java.util.List;

/** Loads what a browser finds hardest: names that are not URLs, assets whose name is not a file's, a bad file. */
final class AwkwardAssets {
    static void check() {
        AssetManager assets = GdxAssets.register(new AssetManager());
        var inFolder = GdxAssets.model("モデル #1 100%/ねこ.pmx");
        var inZip = GdxAssets.model("cats.zip#ねこ.pmx");
        var binary = GdxAssets.model("cat.glb");
        var clips = GdxAssets.clips("cat.glb");
        var mask = GdxAssets.mask("orange.png", 127);
        List.of(inFolder, inZip, binary, clips, mask, GdxAssets.model("cut.pmx"))
                .forEach(assets::load);
        List<String> refused = new ArrayList<>();
        assets.setErrorListener((asset, cause) -> refused.add(asset.fileName));
        assets.finishLoading();
        require(refused.equals(List.of("cut.pmx")), "the files that were refused are " + refused);
        for (var descriptor : List.of(inFolder, inZip, binary)) {
            Loaded<?> model = assets.get(descriptor);
            require(model.warnings().isEmpty() && !model.images().isEmpty(), descriptor + " lacks its textures");
        }
        require(assets.get(clips).asset().size() == 1, "cat.glb lacks its clip");
        require(assets.get(mask).width() == 8, "the mask is not the picture's");
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
