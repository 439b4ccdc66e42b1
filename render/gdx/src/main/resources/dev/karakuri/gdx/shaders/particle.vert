// One instance is one record of a ParticleBuffer; the four vertices of a strip are its quad's corners.
#include "particle-vertex.glsl"

#ifdef SIMULATED
// The record is worked out here, from the births that a ShaderParticles has sent.
uniform sampler2D u_births;

float particleData(int offset) {
    return texelFetch(u_births, ivec2(offset % BIRTHS_A_ROW, offset / BIRTHS_A_ROW), 0).r;
}

#include "closed-form.glsl"

vec4 a_positionWidth;
vec4 a_color;
float a_sprite;
vec2 a_heightAngle;
vec3 a_axis;
vec4 a_shading;
const vec4 a_endColor = vec4(0.0);
const vec4 a_tangent = vec4(0.0);
const vec4 a_endTangent = vec4(0.0);
const float a_groundHeight = 0.0;
#else
layout(location = 0) in vec4 a_positionWidth;
layout(location = 1) in vec4 a_color;
layout(location = 2) in float a_sprite;
layout(location = 3) in vec2 a_heightAngle;
layout(location = 4) in vec3 a_axis;
layout(location = 5) in vec4 a_endColor;
layout(location = 6) in vec4 a_tangent;
layout(location = 7) in vec4 a_endTangent;
layout(location = 8) in float a_groundHeight;
layout(location = 9) in vec4 a_shading;
#endif

uniform float u_near;

// Which of the optional fields the records have.
uniform bool u_turned;
uniform bool u_manySprites;
uniform bool u_groundHeights;

const int STRETCHED = 1;
const int FLAT = 2;
const int RIBBON = 3;
const int TRAIL = 4;
const int DECAL = 5;

const vec4 UNSEEN = vec4(2.0, 2.0, 2.0, 1.0);

// A narrower quad would hit and miss pixel centres as it moved, so it is drawn this wide, and fainter.
const float FEWEST_PIXELS = 2.0;

// The way on the screen that a vector at a point leads.
vec2 onScreen(vec3 point, vec3 vector) {
    vec2 way = perspective() && point.z < 0.0 ? vector.xy - point.xy * (vector.z / point.z) : vector.xy;
    float squared = dot(way, way);
    return squared > 1e-30 ? way * inversesqrt(squared) : vec2(-1.0, 0.0);
}

// A size widened to the fewest pixels, with the light that the widening adds taken from `fade`.
float widened(float size, vec3 point, inout float fade) {
    float least = FEWEST_PIXELS * pixelAt(point);
    if (abs(size) >= least) {
        return size;
    }
    fade *= abs(size) / least;
    return size < 0.0 ? -least : least;
}

void main() {
#ifdef SIMULATED
    vec3 heightAngleFrame;
    if (!particleRecord(gl_InstanceID, a_positionWidth, a_color, heightAngleFrame, a_axis, a_shading)) {
        gl_Position = UNSEEN;
        return;
    }
    a_heightAngle = heightAngleFrame.xy;
    a_sprite = heightAngleFrame.z;
#endif
    ivec2 sprite = spriteAt(u_manySprites ? a_sprite : 0.0);
    vec4 region = spriteField(sprite, 0);
    // The part of the quad that the image fills, as a scale and a shift.
    vec4 trim = spriteField(sprite, 2);
    bool packedTurned = spriteField(sprite, 3).x > 0.0;
    int facing = int(spriteField(sprite, 1).x);

    vec2 unit = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 corner = unit - 0.5;
    vec3 point = (u_view * vec4(a_positionWidth.xyz, 1.0)).xyz;
    vec2 size = vec2(a_positionWidth.w, u_turned ? a_heightAngle.x : a_positionWidth.w);
    vec2 shift = size * trim.zw;
    size *= facing >= RIBBON ? vec2(1.0) : trim.xy;
    vec4 color = a_color;
    float fade = 1.0;

    vec3 normal = vec3(0.0, 0.0, 1.0);
    bool old = unit.x > 0.5;
    if (facing >= TRAIL) {
        vec4 edge = old ? a_endTangent : a_tangent;
        point += mat3(u_view) * (unit.x * a_axis + 2.0 * corner.y * edge.xyz);
        normal = mat3(u_view) * cross(a_axis, edge.xyz) + vec3(0.0, 0.0, 1e-12);
        color = old ? a_endColor : a_color;
        unit = vec2(edge.w, mix(a_heightAngle.x, a_heightAngle.y, unit.y));
    } else if (facing == RIBBON) {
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
            normal = mat3(u_view) * a_axis;
        } else {
            point.xy += offset;
            // A puff is lit as a ball would be.
            normal = vec3(offset / max(length(offset), 1e-12), 0.6);
        }
    }
    if (perspective() && facing != FLAT && facing < TRAIL) {
        // A quad that faces the camera would cross the near plane all at once.
        fade *= clamp((-point.z - u_near) / (0.5 * u_near), 0.0, 1.0);
    }

    v_uv = mix(region.xy, region.zw, packedTurned ? 1.0 - unit.yx : vec2(unit.x, 1.0 - unit.y));
    handOver(sprite, point, normal, facing == DECAL ? 0.0 : 0.4, color, fade, vec2(unit.x, 1.0 - unit.y),
        old ? a_shading.xyw : a_shading.xyz, size.x, u_groundHeights ? a_groundHeight : 0.0);
    if (facing == DECAL) {
        // Drawn nearer along its own line of sight, it covers the same pixels and does not fight with its surface.
        float lift = 0.04 * abs(size.x) + 0.004 * abs(point.z);
        point -= (perspective() ? normalize(point) : vec3(0.0, 0.0, -1.0)) * lift;
    }
    bool clear = a_color.a == 0.0 && facing < RIBBON && spriteField(sprite, 3).w == 0.0;
    gl_Position = clear ? UNSEEN : u_projection * vec4(point, 1.0);
}
