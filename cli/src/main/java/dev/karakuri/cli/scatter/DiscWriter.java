package dev.karakuri.cli.scatter;

import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.Tally;
import java.io.IOException;

/** One output format. It leaves its stream open. */
interface DiscWriter {
    void write(Discs discs) throws IOException;

    void finish(Tally tally) throws IOException;
}
