package dev.karakuri.webviewer.site;

import java.io.IOException;
import java.nio.file.Path;

/** What {@code platform/web-viewer/run} starts. */
public final class Main {
    private static final int USUAL_PORT = 8080;

    private Main() {}

    /** Takes {@code build FOLDER} or {@code serve FOLDER [--port N]}. Exits with 1 on failure, and 2 for wrong usage. */
    public static void main(String[] args) {
        boolean hasPort = args.length == 4
                && args[2].equals("--port")
                && args[3].matches("\\d{1,5}")
                && Integer.parseInt(args[3]) <= 0xFFFF;
        try {
            if (args.length == 2 && args[0].equals("build")) {
                System.err.println("karakuri: compiling to JavaScript");
                SiteBuilder.build(Path.of(args[1]));
            } else if ((args.length == 2 || hasPort) && args[0].equals("serve")) {
                SiteServer server = new SiteServer(Path.of(args[1]), hasPort ? Integer.parseInt(args[3]) : USUAL_PORT);
                System.out.println("The viewer is at " + server.address() + " until you press Ctrl+C.");
            } else {
                System.err.println("usage: platform/web-viewer/run [--port 0..65535 | --build]");
                System.exit(2);
            }
        } catch (IOException e) {
            System.err.println("karakuri: " + e.getMessage());
            System.exit(1);
        }
    }
}
