/** Runs inside TeaVM's compiler, and changes the classes that it reads. */
@NullMarked
package dev.karakuri.web.internal.plugin;

import org.jspecify.annotations.NullMarked;
