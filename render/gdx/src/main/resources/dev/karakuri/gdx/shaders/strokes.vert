// One instance is a stroke between two points of the world, with a radius in pixels at each end.
layout(location = 0) in vec4 a_from;
layout(location = 1) in vec4 a_to;
layout(location = 2) in vec4 a_color; // w is the radius of the hole, in pixels

uniform mat4 u_viewProjection;
uniform vec2 u_halfViewport;
uniform float u_pixel; // pixels for each unit of radius

out vec2 v_place; // pixels along the stroke and across it
flat out vec4 v_shape; // length, the two radii, the hole
flat out vec3 v_color;

const float NEAREST_W = 1e-3;

void main() {
    vec4 from = u_viewProjection * vec4(a_from.xyz, 1.0);
    vec4 to = u_viewProjection * vec4(a_to.xyz, 1.0);
    v_color = a_color.rgb;
    if (max(from.w, to.w) < NEAREST_W) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
        return;
    }
    if (from.w < NEAREST_W) {
        from = mix(from, to, (NEAREST_W - from.w) / (to.w - from.w));
    } else if (to.w < NEAREST_W) {
        to = mix(to, from, (NEAREST_W - to.w) / (from.w - to.w));
    }
    vec2 start = from.xy / from.w * u_halfViewport;
    vec2 span = to.xy / to.w * u_halfViewport - start;
    float extent = length(span);
    vec2 along = extent > 1e-3 ? span / extent : vec2(1.0, 0.0);
    v_shape = vec4(extent, vec3(a_from.w, a_to.w, a_color.w) * u_pixel);
    float margin = max(v_shape.y, v_shape.z) + 2.0;
    v_place = vec2((gl_VertexID & 1) == 0 ? -margin : extent + margin, gl_VertexID < 2 ? -margin : margin);
    vec2 pixel = start + along * v_place.x + vec2(-along.y, along.x) * v_place.y;
    gl_Position = vec4(pixel / u_halfViewport, 0.0, 1.0);
}
