/** Readers and writers of PMD, PMX, VMD and VPD. */
@NullMarked
package dev.karakuri.mmd;

import org.jspecify.annotations.NullMarked;
