// Each emitter that is simulated in the vertex shader puts the GLSL of its ShaderParticles in place of this file.
