package dev.karakuri.jme;

import com.jme3.asset.AssetManager;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.util.clone.Cloner;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import dev.karakuri.animation.graph.Animator;
import dev.karakuri.assets.Loaded;
import dev.karakuri.jme.internal.mesh.PosedModel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a {@link Puppet} on a node, as ordinary geometries that take the scene's lights and shadows. One unit is a
 * metre, and the model faces +Z.
 *
 * <p>The node and the puppet's root follow each other: moving the node swings the hair, and root motion or a ground
 * moves the node. A clone of the node shares the model, its indices and its textures, and has a new puppet at rest.
 * For the thread that owns the node.
 */
public final class PuppetControl extends ContentControl {
    private final Loaded<CharacterModel> model;
    private Puppet puppet;
    private PosedModel posed;
    private @Nullable Animator animator;
    private RootLink link = new RootLink();
    private List<Socket> sockets = new ArrayList<>();

    private record Socket(PuppetBone bone, Node node) {}

    /** A control for a model that no file holds, to add to a {@link Node}. Clone that node for more of them. */
    public PuppetControl(AssetManager assets, Loaded<CharacterModel> model) {
        super("character");
        this.model = model;
        puppet = Puppet.of(model.asset());
        posed = new PosedModel(assets, model, content);
        posed.show(puppet.skin());
    }

    /** What plays the motions. This control updates it; close it when done if you gave it Bullet's physics. */
    public Puppet puppet() {
        return puppet;
    }

    /**
     * Has this control update an animator of its puppet in place of the puppet itself, or with null the puppet again. A
     * clone has none.
     *
     * <pre>{@code
     * Animator hero = graph.animate(control.puppet());
     * control.setAnimator(hero);
     * hero.set(speed, 2.3); // at any time
     * }</pre>
     */
    public void setAnimator(@Nullable Animator animator) {
        if (animator != null && animator.puppet() != puppet) {
            throw new IllegalArgumentException("animator is of another puppet; need one of this control's puppet()");
        }
        this.animator = animator;
    }

    /** The model with its images, and the warnings of its load. */
    public Loaded<CharacterModel> model() {
        return model;
    }

    /**
     * A node that follows a bone, to attach a weapon or an effect to: the same one at each call. At rest its axes are
     * the character's.
     *
     * @param bone as {@link Puppet#bone(String)} takes it
     */
    public Node attachmentNode(String bone) {
        PuppetBone found = puppet.bone(bone);
        for (Socket socket : sockets) {
            if (socket.bone.index() == found.index()) {
                return socket.node;
            }
        }
        Node node = new Node(bone);
        content.attachChild(node);
        sockets.add(new Socket(found, node));
        link.place(found, node);
        return node;
    }

    @Override
    protected void controlUpdate(float seconds) {
        link.moveRoot(spatial, puppet.root());
        if (animator == null) {
            puppet.update(seconds);
        } else {
            animator.update(seconds);
        }
        link.moveSpatial(puppet.root(), spatial);
        content.setCullHint(puppet.isVisible() ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
        if (puppet.isVisible()) {
            posed.show(puppet.skin());
        }
        for (int i = 0; i < sockets.size(); i++) {
            link.place(sockets.get(i).bone, sockets.get(i).node);
        }
    }

    /** Called when its spatial is cloned. */
    @Override
    public void cloneFields(Cloner cloner, Object original) {
        super.cloneFields(cloner, original);
        puppet = Puppet.of(model.asset());
        animator = null;
        posed = posed.copy(cloner);
        posed.show(puppet.skin());
        link = new RootLink();
        List<Socket> theirs = sockets;
        sockets = new ArrayList<>();
        theirs.forEach(socket -> sockets.add(new Socket(puppet.bone(socket.bone.index()), cloner.clone(socket.node))));
    }
}
