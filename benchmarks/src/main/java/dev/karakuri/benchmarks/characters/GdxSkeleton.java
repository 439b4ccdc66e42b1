package dev.karakuri.benchmarks.characters;

import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.model.Animation;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.graphics.g3d.model.Node;
import com.badlogic.gdx.graphics.g3d.model.NodeAnimation;
import com.badlogic.gdx.graphics.g3d.model.NodeKeyframe;
import com.badlogic.gdx.graphics.g3d.model.NodePart;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ArrayMap;
import com.jme3.anim.AnimClip;
import com.jme3.anim.AnimTrack;
import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.TransformTrack;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives libGDX, which reads no glTF, the skeleton and the keys that jMonkeyEngine has read. */
final class GdxSkeleton {
    private GdxSkeleton() {}

    /** A model of one skin and one animation, of the clip's name. A channel that never changes gets one key. */
    static ModelInstance of(Armature armature, AnimClip clip) {
        Model model = new Model();
        NodePart skin = new NodePart(new MeshPart(), new Material());
        skin.invBoneBindTransforms = new ArrayMap<>(true, armature.getJointCount(), Node[]::new, Matrix4[]::new);
        for (Joint root : armature.getRoots()) {
            model.nodes.add(node(root, skin));
        }
        model.nodes.first().parts.add(skin);
        Animation animation = new Animation();
        animation.id = clip.getName();
        animation.duration = (float) clip.getLength();
        for (AnimTrack<?> any : clip.getTracks()) {
            if (any instanceof TransformTrack track && track.getTarget() instanceof Joint joint) {
                NodeAnimation keys = new NodeAnimation();
                keys.node = model.getNode(joint.getName());
                keys.translation = keys(track.getTimes(), track.getTranslations(), GdxSkeleton::vector);
                keys.rotation = keys(track.getTimes(), track.getRotations(), GdxSkeleton::rotation);
                keys.scaling = keys(track.getTimes(), track.getScales(), GdxSkeleton::vector);
                animation.nodeAnimations.add(keys);
            }
        }
        model.animations.add(animation);
        return new ModelInstance(model);
    }

    private static Node node(Joint joint, NodePart skin) {
        Node node = new Node();
        node.id = joint.getName();
        Transform rest = joint.getLocalTransform();
        node.translation.set(vector(rest.getTranslation()));
        node.rotation.set(rotation(rest.getRotation()));
        node.scale.set(vector(rest.getScale()));
        Matrix4 inverseBind = new Matrix4();
        joint.getInverseModelBindMatrix().get(inverseBind.val, false);
        skin.invBoneBindTransforms.put(node, inverseBind);
        joint.getChildren().forEach(child -> node.addChild(node(child, skin)));
        return node;
    }

    private static <A, B> @Nullable Array<NodeKeyframe<B>> keys(
            float[] times, A @Nullable [] values, Function<A, B> convert) {
        if (values == null) {
            return null;
        }
        Array<NodeKeyframe<B>> keys = new Array<>();
        boolean changes = false;
        for (int key = 0; key < times.length; key++) {
            keys.add(new NodeKeyframe<>(times[key], convert.apply(values[key])));
            changes |= !values[key].equals(values[0]);
        }
        keys.truncate(changes ? times.length : 1);
        return keys;
    }

    private static Vector3 vector(Vector3f vector) {
        return new Vector3(vector.x, vector.y, vector.z);
    }

    private static Quaternion rotation(com.jme3.math.Quaternion rotation) {
        return new Quaternion(rotation.getX(), rotation.getY(), rotation.getZ(), rotation.getW());
    }
}
