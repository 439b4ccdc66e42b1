package dev.karakuri.samples.forest;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.scatter.DiscHit;
import dev.karakuri.scene.Landscape;

/** A camera that the walker drags behind it, and that comes nearer where a tree would hide it. */
final class ChaseCamera {
    private final PerspectiveCamera camera = new PerspectiveCamera();
    private final Landscape land;
    private final Walker walker;
    private final DiscHit hit = new DiscHit();
    private final Vector3 lastFeet = new Vector3();
    /** The way that it looks over the ground, as a unit vector whose y is the world's z. */
    private final Vector2 forward = new Vector2(0, -1);

    private final float reach;
    private float distance;

    ChaseCamera(Landscape land, Walker walker) {
        this.land = land;
        this.walker = walker;
        reach = 2.8f * walker.height;
        distance = reach;
        camera.fieldOfView = 50;
        camera.near = 0.1f;
        camera.far = 300;
    }

    /** Turns a direction on the screen into one on the ground, in place. */
    Vector2 toGround(Vector2 way) {
        return way.set(way.y * forward.x - way.x * forward.y, way.y * forward.y + way.x * forward.x);
    }

    void update(float orbitDegrees, float seconds) {
        Vector3 feet = walker.feet;
        forward.scl(reach).add(feet.x - lastFeet.x, feet.z - lastFeet.z).nor().rotateDeg(-orbitDegrees);
        lastFeet.set(feet);
        boolean hidden =
                land.layers().get(0).sweep(feet.x, feet.z, Walker.RADIUS, -reach * forward.x, -reach * forward.y, hit);
        float wanted = hidden ? Math.max(walker.height, (float) hit.distance()) : reach;
        distance += (wanted - distance) * Math.min(1, (wanted < distance ? 10 : 2) * seconds);
    }

    Camera camera() {
        Vector3 feet = walker.feet;
        float x = feet.x - distance * forward.x;
        float z = feet.z - distance * forward.y;
        camera.position.set(x, Math.max(feet.y + 1.15f * walker.height, (float) land.height(x, z) + 0.6f), z);
        camera.up.set(Vector3.Y);
        camera.lookAt(feet.x, feet.y + 1.05f * walker.height, feet.z);
        camera.viewportWidth = Gdx.graphics.getWidth();
        camera.viewportHeight = Gdx.graphics.getHeight();
        camera.update();
        return camera;
    }
}
