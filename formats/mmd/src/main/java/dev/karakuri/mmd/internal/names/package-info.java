/** Names in files that do not say which code page they are in. */
@NullMarked
package dev.karakuri.mmd.internal.names;

import org.jspecify.annotations.NullMarked;
