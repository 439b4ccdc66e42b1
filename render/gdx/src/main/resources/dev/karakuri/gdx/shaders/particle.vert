// One instance is one record of a ParticleBuffer; the four vertices of a strip are its quad's corners.
layout(location = 0) in vec4 a_positionWidth;
layout(location = 1) in vec4 a_color;
layout(location = 2) in float a_sprite;
layout(location = 3) in vec2 a_heightAngle;
layout(location = 4) in vec3 a_axis;
layout(location = 5) in vec4 a_endColor;
layout(location = 6) in vec4 a_tangent;
layout(location = 7) in vec4 a_endTangent;
layout(location = 8) in float a_groundHeight;

uniform mat4 u_view;
uniform mat4 u_projection;
uniform float u_viewportHeight;
uniform float u_near;
// Which of the optional fields the records have.
uniform bool u_turned;
uniform bool u_manySprites;
uniform sampler2D u_sprites;
// The ground in view space, or zero for none.
uniform vec4 u_ground;
uniform bool u_groundHeights;

out vec2 v_uv;
// Premultiplied, with an alpha of 0 for light that is only added.
out vec4 v_color;
// The height above the ground, in units of the softness.
out float v_clearance;
out float v_depth;
flat out float v_softness;
flat out float v_straightAlpha;

const int STRETCHED = 1;
const int FLAT = 2;
const int RIBBON = 3;
// A narrower quad would hit and miss pixel centres as it moved, so it is drawn this wide, and fainter.
const float FEWEST_PIXELS = 2.0;

bool perspective() {
    return u_projection[2][3] != 0.0;
}

// The way on the screen that a vector at a point leads.
vec2 onScreen(vec3 point, vec3 vector) {
    vec2 way = perspective() && point.z < 0.0 ? vector.xy - point.xy * (vector.z / point.z) : vector.xy;
    float squared = dot(way, way);
    return squared > 1e-30 ? way * inversesqrt(squared) : vec2(-1.0, 0.0);
}

// A size widened to the fewest pixels, with the light that the widening adds taken from `fade`.
float widened(float size, vec3 point, inout float fade) {
    float w = perspective() ? max(-point.z, 0.0) : 1.0;
    float least = FEWEST_PIXELS * 2.0 * w / (abs(u_projection[1][1]) * u_viewportHeight);
    if (abs(size) >= least) {
        return size;
    }
    fade *= abs(size) / least;
    return size < 0.0 ? -least : least;
}

void main() {
    int sprite = u_manySprites ? int(a_sprite) : 0;
    ivec2 texel = ivec2(sprite % SPRITES_A_ROW * 4, sprite / SPRITES_A_ROW);
    vec4 region = texelFetch(u_sprites, texel, 0);
    vec4 style = texelFetch(u_sprites, texel + ivec2(1, 0), 0);
    // The part of the quad that the image fills, as a scale and a shift, and whether it is stored turned.
    vec4 trim = texelFetch(u_sprites, texel + ivec2(2, 0), 0);
    bool packedTurned = texelFetch(u_sprites, texel + ivec2(3, 0), 0).x > 0.0;
    int facing = int(style.x);

    vec2 unit = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 corner = unit - 0.5;
    vec3 point = (u_view * vec4(a_positionWidth.xyz, 1.0)).xyz;
    vec2 size = vec2(a_positionWidth.w, u_turned ? a_heightAngle.x : a_positionWidth.w);
    vec2 shift = size * trim.zw;
    size *= facing == RIBBON ? vec2(1.0) : trim.xy;
    vec4 color = a_color;
    float fade = 1.0;

    if (facing == RIBBON) {
        bool old = unit.x > 0.5;
        vec4 tangent = old ? a_endTangent : a_tangent;
        point += unit.x * (mat3(u_view) * a_axis);
        vec2 way = onScreen(point, mat3(u_view) * tangent.xyz);
        point.xy += vec2(-way.y, way.x) * (corner.y * widened(old ? size.y : size.x, point, fade));
        color = old ? a_endColor : a_color;
        unit.x = tangent.w;
    } else if (facing == STRETCHED) {
        vec3 trail = mat3(u_view) * a_axis;
        vec2 way = -onScreen(point, trail);
        float trailLength = length(trail.xy);
        float along = widened(abs(size.x) + trailLength, point, fade) - trailLength;
        float across = widened(size.y, point, fade);
        point += (1.0 - unit.x) * trail;
        point.xy += way * (corner.x * along) + vec2(-way.y, way.x) * (corner.y * across);
    } else {
        float width = widened(size.x, point, fade);
        vec2 offset = shift + corner * vec2(width, widened(size.y, point, fade));
        float angle = u_turned ? a_heightAngle.y : 0.0;
        offset = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * offset;
        if (facing == FLAT) {
            vec3 reference = abs(a_axis.x) < 0.999 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0);
            vec3 up = normalize(cross(a_axis, reference));
            point += mat3(u_view) * (cross(up, a_axis) * offset.x + up * offset.y);
        } else {
            point.xy += offset;
        }
    }
    if (perspective() && facing != FLAT) {
        // A quad that faces the camera would cross the near plane all at once.
        fade *= clamp((-point.z - u_near) / (0.5 * u_near), 0.0, 1.0);
    }

    float alpha = color.a * fade;
    v_color = vec4(color.rgb * alpha, alpha * style.y);
    v_uv = mix(region.xy, region.zw, packedTurned ? 1.0 - unit.yx : vec2(unit.x, 1.0 - unit.y));
    v_softness = style.z * max(abs(size.x), 1e-6);
    v_straightAlpha = style.w;
    float clearance = dot(u_ground, vec4(point, 1.0)) - (u_groundHeights ? a_groundHeight : 0.0);
    v_clearance = v_softness > 0.0 && u_ground != vec4(0.0) ? clearance / v_softness : 1.0;
    v_depth = -point.z;
    bool unseen = a_color.a == 0.0 && facing != RIBBON;
    gl_Position = unseen ? vec4(2.0, 2.0, 2.0, 1.0) : u_projection * vec4(point, 1.0);
}
