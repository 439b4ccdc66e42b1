package dev.karakuri.benchmarks;

import dev.karakuri.benchmarks.characters.CharacterCases;
import dev.karakuri.benchmarks.collision.CollisionCases;
import dev.karakuri.benchmarks.drawing.DrawingCases;
import dev.karakuri.benchmarks.files.FileCases;
import dev.karakuri.benchmarks.particles.ParticleCases;
import dev.karakuri.benchmarks.physics.PhysicsCases;
import dev.karakuri.benchmarks.scatter.ScatterCases;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The groups of cases, by the part of their names before the dot. */
final class Areas {
    /** Installs an area's peers and lists its cases. */
    interface Area {
        List<Case> cases(Bench bench) throws Exception;
    }

    private Areas() {}

    static Map<String, Area> all() {
        Map<String, Area> areas = new LinkedHashMap<>();
        areas.put("pose", CharacterCases::pose);
        areas.put("skin", CharacterCases::skin);
        areas.put("load", CharacterCases::load);
        areas.put("crowd", CharacterCases::crowd);

        areas.put("physics", PhysicsCases::physics);
        areas.put("springs", PhysicsCases::springs);

        areas.put("draw", DrawingCases::draw);
        areas.put("render", DrawingCases::render);

        areas.put("filegrowth", FileCases::growth);

        areas.put("particles", ParticleCases::cases);

        areas.put("scatter", ScatterCases::cases);
        areas.put("scattergrowth", ScatterCases::growth);

        areas.put("collision", CollisionCases::cases);

        return areas;
    }
}
