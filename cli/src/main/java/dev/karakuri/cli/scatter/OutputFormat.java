package dev.karakuri.cli.scatter;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;

/** The formats, by the ending of the output's name. */
enum OutputFormat {
    CSV,
    JSON,
    PNG,
    SVG,
    GLB,
    TMX,
    TMJ;

    static OutputFormat of(Path file) {
        for (OutputFormat format : values()) {
            if (file.toString().toUpperCase(Locale.ROOT).endsWith("." + format.name())) {
                return format;
            }
        }
        throw new IllegalArgumentException(
                "-o " + file + ": need a name that ends in .csv, .json, .png, .svg, .glb, .tmx or .tmj");
    }

    DiscWriter open(Canvas sheet, OutputStream out) throws IOException {
        return switch (this) {
            case CSV -> new CsvWriter(sheet, out);
            case JSON -> new JsonWriter(sheet, out);
            case PNG -> new PngWriter(sheet, out);
            case SVG -> new SvgWriter(sheet, out);
            case GLB -> new GlbWriter(sheet, out);
            case TMX -> new TmxWriter(sheet, out);
            case TMJ -> new TmjWriter(sheet, out);
        };
    }
}
