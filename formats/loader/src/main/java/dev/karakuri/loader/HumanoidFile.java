package dev.karakuri.loader;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Humanoid;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.assets.spi.Bytes;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.assets.spi.Limits;
import dev.karakuri.assets.spi.Names;
import dev.karakuri.assets.spi.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A user's corrections to the humanoid of a model or a motion: {@code knight.humanoid.json} beside {@code knight.glb}. */
final class HumanoidFile {
    private static final List<String> PARTS =
            Stream.of(HumanBone.values()).map(HumanBone::vrmName).toList();

    private final Map<String, JsonTree> bones;
    private final IdentityHashMap<CharacterModel, CharacterModel> corrected = new IdentityHashMap<>();

    private HumanoidFile(JsonTree file) throws AssetException {
        file.checkFormat("karakuri-humanoid", 1);
        bones = file.allowOnly("format", "version", "bones")
                .get("bones")
                .allowOnly(PARTS)
                .asMap();
    }

    /** The assets of the file {@code name}, with the corrections that lie beside it, if any do. */
    static <T> Loaded<List<T>> applyTo(Loaded<List<T>> assets, Class<T> type, AssetSource source, String name)
            throws AssetException {
        String beside = Names.join(Names.folder(name), Names.stem(name) + ".humanoid.json");
        if ((type != CharacterModel.class && type != Motion.class) || !Bytes.exists(source, beside)) {
            return assets;
        }
        HumanoidFile file = new HumanoidFile(
                JsonTree.parseRelaxed(Bytes.read(source, beside, Limits.TEXT_BYTES), source.describe(beside)));
        List<T> all = new ArrayList<>();
        for (T asset : assets.asset()) {
            all.add(type.cast(
                    asset instanceof Motion clip ? file.correct(clip) : file.correct((CharacterModel) asset)));
        }
        return Loaded.of(List.copyOf(all), assets.images(), assets.warnings());
    }

    private Motion correct(Motion clip) throws AssetException {
        CharacterModel skeleton = clip.sourceModel();
        int index = skeleton == null ? -1 : skeleton.clips().indexOf(clip);
        return skeleton == null || index < 0 ? clip : correct(skeleton).clips().get(index);
    }

    private CharacterModel correct(CharacterModel model) throws AssetException {
        CharacterModel known = corrected.get(model);
        if (known != null) {
            return known;
        }
        Humanoid.Builder humanoid = model.humanoid().toBuilder();
        Map<Integer, String> given = new HashMap<>();
        for (Map.Entry<String, JsonTree> part : bones.entrySet()) {
            JsonTree value = part.getValue();
            int bone = value.isNull() ? -1 : find(model, value);
            String twin = bone < 0 ? null : given.put(bone, part.getKey());
            if (twin != null) {
                throw value.error("names the bone of " + twin + " again; need one bone for each part");
            }
            humanoid.bone(Objects.requireNonNull(HumanBone.ofVrmName(part.getKey())), bone);
        }
        CharacterModel result = model.withHumanoid(humanoid.build());
        corrected.put(model, result);
        return result;
    }

    private static int find(CharacterModel model, JsonTree name) throws AssetException {
        int bone = model.findBone(name.asString());
        if (bone < 0) {
            String nearest = Names.nearest(
                    name.asString(),
                    model.bones().stream().map(known -> known.name()).toList());
            throw name.mismatch("a bone of the rig" + (nearest == null ? "" : ", such as " + Text.quote(nearest)));
        }
        return bone;
    }
}
