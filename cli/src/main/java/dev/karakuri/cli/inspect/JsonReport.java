package dev.karakuri.cli.inspect;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;

/** Lays reports out for programs, as one object with a list of files. */
final class JsonReport implements ReportWriter {
    private final PrintWriter out;
    private final JsonGenerator json;

    JsonReport(PrintWriter out) throws IOException {
        this.out = out;
        json = new ObjectMapper().createGenerator(out).useDefaultPrettyPrinter();
        json.writeStartObject();
        json.writeArrayFieldStart("files");
    }

    @Override
    public void write(Report report) throws IOException {
        json.writeTree(report.toJson());
        json.flush();
    }

    @Override
    public void finish() throws IOException {
        json.writeEndArray();
        json.writeEndObject();
        json.flush();
        out.println();
        out.flush();
    }
}
