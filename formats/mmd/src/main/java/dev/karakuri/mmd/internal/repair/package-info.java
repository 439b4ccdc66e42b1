/** What is wrong in a file, and what every stage did about it. */
@NullMarked
package dev.karakuri.mmd.internal.repair;

import org.jspecify.annotations.NullMarked;
