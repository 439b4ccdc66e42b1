// A posed vertex in model space, and the way to the world.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec2 a_extraUv;
layout(location = 4) in float a_edgeScale;

uniform mat4 u_world;
uniform mat4 u_normalToWorld;

vec3 worldPosition() {
    return (u_world * vec4(a_position, 1.0)).xyz;
}

// Zero stays zero, where normalize would give NaN.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-20));
}

vec3 worldNormal() {
    return unit(mat3(u_normalToWorld) * a_normal);
}
