package dev.karakuri.collision;

import static dev.karakuri.collision.CollisionWorld.ALL_LAYERS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.karakuri.testkit.Allocations;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollisionWorldTest {
    private final Random random = new Random(5);
    private final CollisionWorld world = new CollisionWorld();
    private final List<Twin> twins = new ArrayList<>();
    private final BodyList found = new BodyList();
    private final Hit hit = new Hit();
    private List<List<Long>> touching = List.of();
    private int contacts;

    /** What the test knows of a body. A box has a placement too, of one pixel stretched over it. */
    private static final class Twin {
        long handle;
        Placement placement;
        boolean isBox;
        boolean isStatic;
        int layers = 1;
        int filter = ALL_LAYERS;

        Box box() {
            return Box.of(placement.x(), placement.y(), placement.scaleX(), placement.scaleY());
        }

        boolean overlaps(Box box) {
            return isBox ? box().overlaps(box) : placement.overlapsBox(box);
        }

        boolean mayMeet(Twin other) {
            return other != this && (layers & other.filter) != 0 && (filter & other.layers) != 0;
        }

        boolean touches(Twin other) {
            return isBox
                    ? other.overlaps(box())
                    : other.isBox ? overlaps(other.box()) : placement.overlaps(other.placement);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0, 10, 10",
        "3, 20, 20",
        "40, 60, 60",
        "300, 400, 400",
        "300, 30000, 30",
        "300, 30, 30000",
        "300, 1e9, 300"
    })
    void agreesWithTestingEveryPair(int count, double spreadX, double spreadY) {
        for (int step = 0; step < 16; step++) {
            int edits = step % 4 == 0 ? 3 * count : step % 4 - 1;
            for (int edit = 0; edit < edits; edit++) {
                edit(count, spreadX, spreadY);
            }
            if (step % 3 != 0) {
                checkQueries();
            }
            checkStep();
        }
        assertThat(contacts).isGreaterThanOrEqualTo(count / 4);
    }

    /** Steady motion is what the world predicts; the others make it guess wrongly, give up, and try again. */
    @ParameterizedTest
    @CsvSource({"0, 0, 60", "0.1, 0, 60", "1, 0, 60", "0.2, 0.3, 60", "0, 4, 300", "40, 0, 300"})
    void agreesWithTestingEveryPairWhileBodiesTravel(double speed, double jitter, int steps) {
        int count = 120;
        double[] speeds =
                random.doubles(2L * count, -1, 1).map(share -> share * speed).toArray();
        for (int edit = 0; edit < 2 * count; edit++) {
            edit(count, 120, 120);
        }
        for (int step = 0; step < steps; step++) {
            for (int i = 0; i < twins.size(); i++) {
                Placement placement = twins.get(i).placement;
                if (!twins.get(i).isStatic) {
                    double way = step / 20 % 2 == 0 ? 1 : -1;
                    placement.setPosition(
                            placement.x() + way * speeds[2 * i] + jitter * random.nextDouble(-1, 1),
                            placement.y() + way * speeds[2 * i + 1] + jitter * random.nextDouble(-1, 1));
                    world.setPosition(twins.get(i).handle, placement.x(), placement.y());
                }
            }
            edit(count, 120, 120);
            if (step % 5 == 0) {
                checkQueries();
            }
            checkStep();
        }
        assertThat(contacts).isGreaterThan(1000);
    }

    /** The broad phase counts edges modulo a power of two, where such a jump looks like none. */
    @Test
    void aJumpByAnyPowerOfTwoEndsAContact() {
        for (double jump = 32; jump < 1e9; jump *= 2) {
            CollisionWorld few = new CollisionWorld();
            long jumper = few.add(Box.of(0, 0, 16, 16));
            few.add(Box.of(8, 8, 16, 16));
            for (int step = 0; step < 12; step++) {
                few.step();
            }
            assertThat(few.continued().size()).isOne();
            few.setPosition(jumper, jump, 0);
            few.step();
            assertThat(few.ended().size()).as("after %s px", jump).isOne();
        }
    }

    @Test
    void givesBackAPlacementWithItsLatestMaskAndPosition() {
        long body = world.add(Placement.of(Mask.circle(4)).setDegrees(90));
        Mask frame = Mask.rectangle(3, 2);
        world.setMask(body, frame);
        world.setPosition(body, 10, 20);
        Placement copy = world.placement(body, Placement.of(Mask.circle(1)));
        assertThat(copy.mask()).isSameAs(frame);
        assertThat(copy.bounds(new Box())).hasToString("Box[8.0, 20.0, 2.0 x 3.0]");
    }

    /** Enough of each kind for grids of their own: parked, a volley, targets, and beams both ways. */
    @Test
    void agreesWithTestingEveryPairAmongLayersAndBeams() {
        int[][] kinds = {{0, 0, 8, 8}, {2, 1, 8, 8}, {1, 3, 9, 9}, {1, 3, 300, 1}, {4, 1, 2, 900}};
        for (int i = 0; i < 300; i++) {
            int[] kind = kinds[i % 5];
            Twin twin = new Twin();
            twin.isBox = true;
            twin.placement = Placement.of(Mask.rectangle(1, 1))
                    .setScale(kind[2], kind[3])
                    .setPosition(random.nextInt(150), random.nextInt(150));
            twin.layers = kind[0];
            twin.filter = kind[1];
            twin.handle = world.add(twin.box());
            world.setLayers(twin.handle, twin.layers, twin.filter);
            twins.add(twin);
        }
        for (int step = 0; step < 25; step++) {
            for (Twin twin : twins) {
                twin.placement.setPosition(
                        twin.placement.x() + random.nextInt(-2, 3), twin.placement.y() + random.nextInt(-2, 3));
                world.setPosition(twin.handle, twin.placement.x(), twin.placement.y());
            }
            edit(300, 150, 150);
            checkStep();
        }
        assertThat(contacts).isGreaterThan(5000);
    }

    @Test
    void aBodyThatShrinksToNothingEndsItsContact() {
        world.add(Box.of(0, 0, 50, 50));
        long inner = world.add(Box.of(10, 10, 20, 20));
        world.step();
        world.setBox(inner, Box.of(15, 15, 0, 5));
        world.step();
        assertThat(world.ended().size()).isEqualTo(1);
        for (int step = 0; step < 5; step++) {
            world.add(Box.of(100 * (step + 1), 0, 5, 5));
            world.step();
            assertThat(world.began().size() + world.continued().size()).isZero();
        }
        world.setBox(inner, Box.of(15, 15, 1, 5));
        world.step();
        assertThat(world.began().size()).isEqualTo(1);
    }

    @Test
    void tilesThatOnlyTouchHaveNoContact() {
        for (int tile = 0; tile < 400; tile++) {
            int row = tile / 20;
            world.add(Box.of(-16.0 * (tile % 20), -16.0 * row, 16, 16));
        }
        world.add(Box.of(-20, -20, 0, 9));
        world.step();
        assertThat(world.began().size()).isZero();
        assertThat(world.queryPoint(0, 0, ALL_LAYERS, found).size()).isEqualTo(1);
        assertThat(world.queryBox(Box.of(-0.0, -0.0, 16, 16), ALL_LAYERS, found).size())
                .isEqualTo(1);
        assertThat(world.raycast(100, 0, -100, 0, ALL_LAYERS, hit)).isTrue();
    }

    @Test
    void aCraterEndsAContactAndNewGroundBeginsOne() {
        MutableMask ground = new MutableMask(100, 100);
        ground.drawCircle(20, 20, 15);
        Placement placed =
                Placement.of(ground).setFlip(false, true).setPosition(500, 0).setScale(2, 2);
        world.setStatic(world.add(placed), true);
        world.add(Placement.of(Mask.circle(6)).setPosition(660, 30));
        world.step();
        assertThat(world.began().size()).isZero();
        ground.drawCircle(placed.localX(663, 33), placed.localY(663, 33), 5);
        world.step();
        assertThat(world.began().size()).isEqualTo(1);
        ground.eraseCircle(placed.localX(663, 33), placed.localY(663, 33), 3);
        world.step();
        assertThat(world.ended().size()).isEqualTo(1);
    }

    @Test
    void aStaleHandleOrANanThrowsAndChangesNothing() {
        long old = world.add(Box.of(0, 0, 5, 5));
        world.setUserData(old, "old");
        assertThat(world.userData(old)).isEqualTo("old");
        world.remove(old);
        long body = world.add(Box.of(1, 1, 5, 5));
        for (long stale : new long[] {old, 0, -1, body + 1, body + (1L << 32)}) {
            assertThat(world.contains(stale)).isFalse();
            assertThatThrownBy(() -> world.setPosition(stale, 9, 9)).isInstanceOf(IllegalArgumentException.class);
            assertThatThrownBy(() -> world.remove(stale)).hasMessageContaining("not removed");
        }
        assertThatThrownBy(() -> world.setPosition(body, 9, Double.NaN)).hasMessageContaining("y is NaN");
        assertThatThrownBy(() -> world.setMask(body, Mask.circle(3))).hasMessageContaining("is a box");
        assertThat(world.bounds(body, new Box())).hasToString("Box[1.0, 1.0, 5.0 x 5.0]");
        assertThat(world.userData(body)).isNull();
        assertThat(world.size()).isEqualTo(1);
    }

    @Test
    void aWarmStepAllocatesNothing() {
        Placement sprite = Placement.of(Mask.circle(12));
        long[] bodies = new long[300];
        for (int i = 0; i < bodies.length; i++) {
            sprite.setPosition(random.nextInt(200), random.nextInt(200)).setDegrees(i % 3 * 20);
            bodies[i] = i % 5 == 0 ? world.add(Box.of(sprite.x(), sprite.y(), 2 + i, 5)) : world.add(sprite);
            world.setStatic(bodies[i], i % 4 == 0);
        }
        Box box = Box.of(0, 0, 90, 90);
        assertThat(Allocations.whenWarm(4, () -> {
                    world.remove(bodies[1]);
                    bodies[1] = world.add(sprite);
                    world.setPosition(bodies[2], random.nextInt(200), 50);
                    world.setMask(bodies[4], sprite.mask());
                    world.step();
                    world.queryBox(box, ALL_LAYERS, found);
                    world.queryPoint(50, 50, ALL_LAYERS, found);
                    world.raycast(-50, -40, 300, 300, ALL_LAYERS, hit);
                    world.sweep(bodies[2], 40, 40, hit);
                }))
                .isZero();
    }

    private void edit(int count, double spreadX, double spreadY) {
        if (count == 0) {
            return;
        }
        if (twins.size() < count) {
            Twin twin = reshape(new Twin(), spreadX, spreadY);
            twin.handle = twin.isBox ? world.add(twin.box()) : world.add(twin.placement);
            twins.add(twin);
            return;
        }
        Twin twin = twins.get(random.nextInt(count));
        switch (random.nextInt(7)) {
            case 0 -> {
                twins.remove(twin);
                world.remove(twin.handle);
            }
            case 1 -> {
                twin.isStatic = !twin.isStatic;
                world.setStatic(twin.handle, twin.isStatic);
            }
            case 2 -> {
                twin.layers = random.nextInt(8);
                twin.filter = random.nextInt(8);
                world.setLayers(twin.handle, twin.layers, twin.filter);
            }
            case 3 -> {
                if (reshape(twin, spreadX, spreadY).isBox) {
                    world.setBox(twin.handle, twin.box());
                } else {
                    world.setPlacement(twin.handle, twin.placement);
                }
            }
            case 4 -> {
                if (!twin.isBox) {
                    world.setMask(
                            twin.handle,
                            twin.placement.setMask(Samples.small(random)).mask());
                }
            }
            default -> {
                twin.placement.setPosition(twin.placement.x() + random.nextInt(-9, 10), twin.placement.y() + 1);
                world.setPosition(twin.handle, twin.placement.x(), twin.placement.y());
            }
        }
    }

    /** Sizes run from 2 to 2000. A very wide world is a few far-apart clusters. */
    private Twin reshape(Twin twin, double spreadX, double spreadY) {
        twin.isBox = random.nextBoolean();
        double size = 2 * Math.pow(1000, Math.pow(random.nextDouble(), 4));
        twin.placement = twin.isBox
                ? Placement.of(Mask.rectangle(1, 1)).setScale(size, random.nextDouble(2, size + 1))
                : Plain.place(Samples.small(random), random, 1);
        double x = spreadX < 1e6
                ? random.nextDouble(-spreadX, spreadX)
                : random.nextInt(-1, 2) * spreadX + random.nextDouble(300);
        twin.placement.setPosition(x, random.nextDouble(-spreadY, spreadY));
        return twin;
    }

    private void checkStep() {
        twins.sort(Comparator.comparingInt(twin -> (int) twin.handle));
        world.step();
        List<List<Long>> old = touching;
        List<List<Long>> now = touchingPairs();
        assertThat(list(world.began()))
                .isEqualTo(now.stream().filter(pair -> !old.contains(pair)).toList());
        assertThat(list(world.continued()))
                .isEqualTo(now.stream().filter(old::contains).toList());
        assertThat(list(world.ended()))
                .isEqualTo(old.stream().filter(pair -> !now.contains(pair)).toList());
        assertThat(world.size()).isEqualTo(twins.size());
        touching = now;
        contacts += now.size();
    }

    private void checkQueries() {
        twins.sort(Comparator.comparingInt(twin -> (int) twin.handle));
        for (int query = 0; query < Math.min(twins.size(), 12); query++) {
            Twin near = twins.get(random.nextInt(twins.size()));
            double x = near.placement.x() + random.nextDouble(-4, 4);
            double y = near.placement.y() + random.nextDouble(-4, 4);
            double reach = query % 3 == 0 ? 3000 : 80;
            double moveX = query == 1 ? 0 : random.nextDouble(-reach, reach);
            double moveY = random.nextDouble(-reach, reach);
            int layers = query % 2 == 0 ? ALL_LAYERS : random.nextInt(8);
            Box box = Box.of(x, y, Math.abs(moveX), Math.abs(moveY));
            Hit one = new Hit();
            assertFound(world.queryBox(box, layers, found), twin -> (twin.layers & layers) != 0 && twin.overlaps(box));
            assertFound(
                    world.queryPoint(x, y, layers, found),
                    twin -> (twin.layers & layers) != 0 && twin.placement.contains(x, y));
            assertFirst(
                    world.raycast(x - moveX, y - moveY, moveX, moveY, layers, hit),
                    one,
                    twin -> (twin.layers & layers) != 0
                            && twin.placement.raycast(x - moveX, y - moveY, moveX, moveY, one));
            assertFirst(
                    world.sweep(near.handle, moveX, moveY, hit),
                    one,
                    twin -> near.mayMeet(twin) && near.placement.sweep(moveX, moveY, twin.placement, one));
        }
    }

    private void assertFound(BodyList actual, Predicate<Twin> test) {
        assertThat(IntStream.range(0, actual.size()).mapToObj(actual::body).toList())
                .isEqualTo(twins.stream().filter(test).map(twin -> twin.handle).toList());
    }

    private void assertFirst(boolean hitAny, Hit one, Predicate<Twin> test) {
        long body = 0;
        double least = 1;
        for (Twin twin : twins) {
            if (test.test(twin) && (body == 0 || one.fraction() < least)) {
                body = twin.handle;
                least = one.fraction();
            }
        }
        assertThat(hitAny).isEqualTo(body != 0);
        assertThat(hit.body()).isEqualTo(body);
        assertThat(hit.fraction()).isCloseTo(least, within(1e-6));
    }

    private List<List<Long>> touchingPairs() {
        List<List<Long>> pairs = new ArrayList<>();
        for (int i = 0; i < twins.size(); i++) {
            Twin first = twins.get(i);
            for (Twin second : twins.subList(i + 1, twins.size())) {
                if (!(first.isStatic && second.isStatic) && first.mayMeet(second) && first.touches(second)) {
                    pairs.add(List.of(first.handle, second.handle));
                }
            }
        }
        return pairs;
    }

    private static List<List<Long>> list(BodyPairs pairs) {
        return IntStream.range(0, pairs.size())
                .mapToObj(pair -> List.of(pairs.first(pair), pairs.second(pair)))
                .toList();
    }
}
