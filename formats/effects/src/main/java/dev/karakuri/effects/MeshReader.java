package dev.karakuri.effects;

import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.particles.ParticleMesh;

/** Opens a model that an effect file names for its mesh particles. {@code karakuri-loader} has one for every model format. */
@FunctionalInterface
public interface MeshReader {
    /** The mesh in the file {@code name} of a source, with the images that its parts name. */
    Loaded<ParticleMesh> read(AssetSource source, String name) throws AssetException;
}
