package dev.karakuri.physics;

import static dev.karakuri.physics.Ponytail.TIP;
import static dev.karakuri.physics.Ponytail.dance;
import static dev.karakuri.physics.Ponytail.model;
import static dev.karakuri.physics.Ponytail.position;
import static dev.karakuri.physics.Ponytail.simulated;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.badlogic.gdx.physics.bullet.BulletBase;
import com.badlogic.gdx.physics.bullet.collision.ContactListener;
import com.badlogic.gdx.physics.bullet.collision.btCollisionDispatcher;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btCollisionWorld;
import com.badlogic.gdx.physics.bullet.collision.btDbvtBroadphase;
import com.badlogic.gdx.physics.bullet.collision.btDefaultCollisionConfiguration;
import com.badlogic.gdx.physics.bullet.collision.btSphereShape;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.RigidBody;
import dev.karakuri.testkit.Allocations;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class OwnershipTest {
    private final CharacterModel model = model().build();
    private final Motion dance = dance();

    @Test
    void aWarmUpdateAllocatesNothing() {
        try (Puppet puppet = simulated(model)) {
            puppet.play(dance);
            puppet.setWind(1, 0, 0);
            assertThat(Allocations.whenWarm(200, () -> {
                        puppet.root().setPosition(puppet.time(), 0, 0);
                        puppet.blast(puppet.time(), 1, 1, 0.1f, 3);
                        puppet.update(1 / 60.0);
                    }))
                    .isZero();
        }
    }

    @Test
    void worldsStepInParallelAsTheyDoAlone() throws Exception {
        List<Callable<Vector3f>> runs = IntStream.range(0, 24)
                .<Callable<Vector3f>>mapToObj(seed -> () -> tipAfterDancing(seed))
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            List<Future<Vector3f>> together = threads.invokeAll(runs);
            for (int seed = 0; seed < runs.size(); seed++) {
                assertThat(together.get(seed).get()).isEqualTo(tipAfterDancing(seed));
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void closingFreesEveryBodyAlsoAfterSeeks() throws InterruptedException {
        freeDroppedPuppets();
        for (int i = 0; i < 200; i++) {
            try (Puppet puppet = simulated(model)) {
                puppet.update(0);
                puppet.seek(1);
                puppet.update(0);
                assertThat(btCollisionObject.instances.size)
                        .isEqualTo(model.rigidBodies().size() + 1);
            }
        }
        assertThat(btCollisionObject.instances.size).isZero();
    }

    @Test
    void puppetsThatAreDroppedUnclosedAreFreedLater() throws InterruptedException {
        for (int i = 0; i < 20; i++) {
            simulated(model).update(0.1);
        }
        assertThat(btCollisionObject.instances.size).isPositive();
        freeDroppedPuppets();
        assertThat(btCollisionObject.instances.size).isZero();
    }

    @Test
    void aGamesContactListenerHearsOnlyTheGamesContacts() {
        BulletPhysics.engine();
        CountingListener listener = new CountingListener();
        CharacterModel.Builder touching = model().rigidBody(RigidBody.builder("shoulder")
                .form(RigidBody.Form.BOX)
                .size(9, 1, 9)
                .position(0, 11, 0)
                .group(15)
                .build());
        try (Puppet puppet = simulated(touching.build())) {
            puppet.play(dance);
            puppet.fastForward(2);
            assertThat(position(puppet, TIP).y).as("hair lies on the shoulder").isGreaterThan(11.5f);
            puppet.seek(1);
            puppet.update(0.2);
            puppet.setPhysics(null);
            assertThat(listener.heard).isZero();
            touchInAWorldOfTheGame();
            assertThat(listener.heard).isPositive();
        } finally {
            listener.dispose();
        }
    }

    /** Public, since gdx-bullet looks its methods up by reflection. */
    public static final class CountingListener extends ContactListener {
        int heard;

        @Override
        public void onContactStarted(btCollisionObject a, btCollisionObject b) {
            heard++;
        }

        @Override
        public void onContactProcessed(btCollisionObject a, btCollisionObject b) {
            heard++;
        }

        @Override
        public void onContactEnded(btCollisionObject a, btCollisionObject b) {
            heard++;
        }
    }

    private static void touchInAWorldOfTheGame() {
        btDefaultCollisionConfiguration configuration = new btDefaultCollisionConfiguration();
        btCollisionDispatcher dispatcher = new btCollisionDispatcher(configuration);
        btDbvtBroadphase broadPhase = new btDbvtBroadphase();
        btCollisionWorld world = new btCollisionWorld(dispatcher, broadPhase, configuration);
        btSphereShape ball = new btSphereShape(1);
        List<btCollisionObject> balls = List.of(new btCollisionObject(), new btCollisionObject());
        for (btCollisionObject object : balls) {
            object.setCollisionShape(ball);
            object.setCollisionFlags(0);
            world.addCollisionObject(object);
        }
        world.performDiscreteCollisionDetection();
        List.of(world, balls.get(0), balls.get(1), ball, broadPhase, dispatcher, configuration)
                .forEach(BulletBase::dispose);
    }

    @Test
    void aClosedPuppetRefusesToUpdate() {
        Puppet puppet = simulated(model);
        puppet.close();
        puppet.close();
        assertThatIllegalStateException().isThrownBy(() -> puppet.update(1)).withMessage("the puppet is closed");
    }

    /** Making a world frees those whose puppets have been collected, also those of other tests. */
    private void freeDroppedPuppets() throws InterruptedException {
        BulletPhysics.engine();
        for (int tries = 0; tries < 200 && btCollisionObject.instances.size > 0; tries++) {
            System.gc();
            Thread.sleep(10);
            tipAfterDancing(0);
        }
    }

    private Vector3f tipAfterDancing(int seed) {
        try (Puppet puppet = simulated(model)) {
            puppet.play(dance).seek(seed / 7.0);
            puppet.fastForward(3);
            return position(puppet, TIP);
        }
    }
}
