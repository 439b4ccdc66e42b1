package dev.karakuri.cli.inspect;

import java.io.IOException;

/** Prints each report as it comes, so that a long run shows its results on the way and keeps none of them. */
interface ReportWriter {
    void write(Report report) throws IOException;

    /** Ends the output, after the last report. */
    void finish() throws IOException;
}
