// Frame buffers hold sRGB-encoded colour. Both curves go on past 1, which the post chain keeps.
vec3 toLinear(vec3 encoded) {
    vec3 curve = pow((max(encoded, 0.0) + 0.055) / 1.055, vec3(2.4));
    return mix(encoded / 12.92, curve, step(0.04045, encoded));
}

vec3 toEncoded(vec3 linear) {
    vec3 curve = 1.055 * pow(max(linear, 1e-6), vec3(1.0 / 2.4)) - 0.055;
    return mix(max(linear, 0.0) * 12.92, curve, step(0.0031308, linear));
}
