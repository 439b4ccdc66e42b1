package dev.karakuri.gdx.internal.particle;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import java.util.List;
import java.util.Map;

/** Draws records as instanced quads, with a call for each change of texture. */
final class QuadPass implements Disposable {
    final ParticlePrograms programs = new ParticlePrograms("particle.vert", List.of(), Map.of());

    private final VertexInput input = new VertexInput();

    /** Draws the records from {@code first} up to {@code limit} with a program in use, and returns the number of calls. */
    int draw(Program program, RecordStream records, int first, int limit, ParticleSprites sprites, int firstSprite) {
        records.describeTo(program, firstSprite);
        int calls = 0;
        for (int start = first; start < limit; calls++) {
            int end = sprites.endOfRun(records.buffer, firstSprite, start, limit);
            sprites.bind(firstSprite + records.buffer.sprite(start));
            records.feed(input, start);
            input.draw(GL20.GL_TRIANGLE_STRIP, 0, 4, end - start);
            start = end;
        }
        return calls;
    }

    @Override
    public void dispose() {
        programs.dispose();
        input.dispose();
    }
}
