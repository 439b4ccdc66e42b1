package dev.karakuri.bake.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.karakuri.scene.CameraTrack;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Viewpoint;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrbitCameraTest {
    private final Viewpoint start = new Viewpoint();
    private final PerspectiveCamera camera = new PerspectiveCamera();

    @BeforeAll
    static void loadNatives() {
        GdxNativesLoader.load();
    }

    /** One that looks at (0, 1, 0) in a picture of 200x100. */
    private OrbitCamera from(float x, float y, float z) {
        CameraTrack track = CameraTrack.builder()
                .key(0, new Vector3f(x, y, z), new Vector3f(0, 1, 0), 40)
                .build();
        ScenePlayer.of(Scene.builder().camera(track).build(), null).viewpoint(start);
        camera.viewportWidth = 200;
        camera.viewportHeight = 100;
        return new OrbitCamera(start, 40);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 5", "3, 4, -2", "-1, -3, 0", "0, 6, 0", "0, -4, 0"})
    void takingOverDoesNotMoveThePicture(float x, float y, float z) {
        from(x, y, z).aim(camera);
        assertThat(camera.position.dst(x, y, z)).isLessThan(0.01f);
        assertThat(camera.up.dst(start.up().x(), start.up().y(), start.up().z()))
                .isLessThan(0.01f);
    }

    @Test
    void draggingRightAndDownShowsTheLeftSideAndTheTop() {
        OrbitCamera orbit = from(0, 1, 5);
        orbit.turn(0.1, 0.1);
        orbit.aim(camera);
        assertThat(camera.position.x).isLessThan(-1);
        assertThat(camera.position.y).isGreaterThan(2);
        assertThat(camera.position.dst(0, 1, 0)).isCloseTo(5, within(1e-4f));
        orbit.turn(0, 100);
        orbit.aim(camera);
        assertThat(camera.position.y).isCloseTo(6, within(1e-3f));
        assertThat(camera.up.y).isPositive();
    }

    @Test
    void panningKeepsTheTargetUnderTheMouse() {
        OrbitCamera orbit = from(3, 4, -2);
        orbit.pan(0.3, 0.2);
        orbit.aim(camera);
        Vector3 pixel = camera.project(new Vector3(0, 1, 0), 0, 0, 200, 100);
        assertThat(pixel.x).isCloseTo(130, within(0.01f));
        assertThat(pixel.y).isCloseTo(30, within(0.01f));
    }

    @ParameterizedTest
    @CsvSource({"1, 4.348", "-1, 5.75", "100000, 0.02", "-100000, 100000"})
    void zoomingKeepsTheTargetBetweenThePlanes(double notches, float distance) {
        OrbitCamera orbit = from(0, 1, 5);
        orbit.zoom(notches);
        orbit.aim(camera);
        assertThat(camera.position.z).isCloseTo(distance, within(1e-3f)).isStrictlyBetween(camera.near, camera.far);
    }
}
