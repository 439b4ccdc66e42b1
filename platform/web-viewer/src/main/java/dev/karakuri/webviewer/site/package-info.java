/** Builds the folder of static files, and serves it. Runs on a JVM. */
@NullMarked
package dev.karakuri.webviewer.site;

import org.jspecify.annotations.NullMarked;
