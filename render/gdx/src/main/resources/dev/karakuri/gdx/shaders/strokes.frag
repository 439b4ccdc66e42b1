in vec2 v_place;
flat in vec4 v_shape;
flat in vec3 v_color;
out vec4 fragment;

void main() {
    float nearest = clamp(v_place.x, 0.0, v_shape.x);
    float away = distance(v_place, vec2(nearest, 0.0));
    float outside = away - mix(v_shape.y, v_shape.z, nearest / max(v_shape.x, 1e-3));
    if (v_shape.w > 0.0) {
        outside = max(outside, v_shape.w - away);
    }
    // A dark rim a pixel wide keeps it readable over any colour.
    float fill = clamp(0.5 - outside, 0.0, 1.0);
    float rim = 0.7 * clamp(1.5 - outside, 0.0, 1.0);
    fragment = vec4(v_color * fill, max(fill, rim));
}
