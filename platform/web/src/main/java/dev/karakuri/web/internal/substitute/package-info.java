/** Classes that TeaVM takes in place of others, as {@code META-INF/teavm.properties} says. They never run on a JVM. */
@NullMarked
package dev.karakuri.web.internal.substitute;

import org.jspecify.annotations.NullMarked;
