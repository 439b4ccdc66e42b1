// Morphs and skinning, from the tables that FigureTable and MorphTable write. Defines: MORPHS, SDEF, QDEF.
layout(location = 6) in vec4 a_matrices;
layout(location = 7) in vec4 a_weights;
layout(location = 8) in float i_firstTexel;
#ifdef MORPHS
layout(location = 9) in vec2 a_morphEntries; // the first, and how many
#endif
#if defined(SDEF) || defined(QDEF)
layout(location = 10) in vec4 a_sphereCenter; // w is 0 for a linear vertex, 1 for SDEF and 2 for QDEF
layout(location = 11) in vec3 a_sphereSpread;
#endif

uniform sampler2D u_figures;
uniform sampler2D u_morphs;

ivec2 inTable(int texel) {
    return ivec2(texel % TABLE_WIDTH, texel / TABLE_WIDTH);
}

vec4 figureTexel(int texel) {
    return texelFetch(u_figures, inTable(int(i_firstTexel) + texel), 0);
}

mat3x4 figureRows(int texel) {
    return mat3x4(figureTexel(texel), figureTexel(texel + 1), figureTexel(texel + 2));
}

mat3x4 paletteRows(float matrix) {
    return figureRows(HEADER_TEXELS + 3 * int(matrix));
}

void morph(inout Vertex vertex) {
#ifdef MORPHS
    int weights = int(figureTexel(6).x);
    int count = weights == 0 ? 0 : int(a_morphEntries.y);
    for (int i = 0; i < count; i++) {
        vec4 entry = texelFetch(u_morphs, inTable(int(a_morphEntries.x) + i), 0);
        int slot = int(entry.w) / 4;
        int target = int(entry.w) % 4;
        vec3 change = entry.xyz * figureTexel(weights + slot / 4)[slot % 4];
        vertex.position += target == 0 ? change : vec3(0.0);
        vertex.normal += target == 1 ? change : vec3(0.0);
        vertex.uv += target == 2 ? change.xy : vec2(0.0);
        vertex.extraUv += target == 3 ? change.xy : vec2(0.0);
    }
#endif
}

#if defined(SDEF) || defined(QDEF)
// Each candidate is the quaternion times one of its own parts, so the longest is the most exact.
vec4 rotationOf(mat3x4 rows) {
    vec3 x = unit(rows[0].xyz);
    vec3 y = unit(rows[1].xyz);
    vec3 z = unit(rows[2].xyz);
    vec4 byX = vec4(1.0 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, z.y - y.z);
    vec4 byY = vec4(x.y + y.x, 1.0 - x.x + y.y - z.z, y.z + z.y, x.z - z.x);
    vec4 byZ = vec4(x.z + z.x, y.z + z.y, 1.0 - x.x - y.y + z.z, y.x - x.y);
    vec4 byW = vec4(z.y - y.z, x.z - z.x, y.x - x.y, 1.0 + x.x + y.y + z.z);
    return normalize(z.z < 0.0 ? (x.x > y.y ? byX : byY) : (x.x < -y.y ? byZ : byW));
}

vec3 turned(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

// MMD's SDEF: the vertex turns about a centre between two bones.
void skinSpherically(inout Vertex vertex) {
    mat3x4 first = paletteRows(a_matrices.x);
    mat3x4 second = paletteRows(a_matrices.y);
    vec4 a = rotationOf(first);
    vec4 b = rotationOf(second);
    float cosine = dot(a, b);
    float angle = acos(min(abs(cosine), 1.0));
    vec2 shares = angle < 0.05 ? a_weights.xy : sin(angle * a_weights.xy);
    vec4 q = normalize(shares.x * a + (cosine < 0.0 ? -shares.y : shares.y) * b);
    vec3 center = a_sphereCenter.xyz;
    vec3 pivot = a_weights.x * (vec4(center + a_weights.y * a_sphereSpread, 1.0) * first)
        + a_weights.y * (vec4(center - a_weights.x * a_sphereSpread, 1.0) * second);
    vertex.position = pivot + turned(q, vertex.position - center);
    vertex.normal = turned(q, vertex.normal);
    vertex.tangent = turned(q, vertex.tangent);
}

// Kavan and others, "Skinning with Dual Quaternions". The dual part here is twice theirs.
void skinByDualQuaternions(inout Vertex vertex) {
    vec4 lead = rotationOf(paletteRows(a_matrices.x));
    vec4 real = vec4(0.0);
    vec4 dual = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        mat3x4 rows = paletteRows(a_matrices[i]);
        vec3 shift = vec3(rows[0].w, rows[1].w, rows[2].w);
        vec4 q = rotationOf(rows);
        q *= dot(q, lead) < 0.0 ? -a_weights[i] : a_weights[i];
        real += q;
        dual += vec4(q.w * shift + cross(shift, q.xyz), -dot(shift, q.xyz));
    }
    float scale = inversesqrt(max(dot(real, real), 1e-20));
    real *= scale;
    dual *= scale;
    vertex.position = turned(real, vertex.position) + real.w * dual.xyz - dual.w * real.xyz + cross(real.xyz, dual.xyz);
    vertex.normal = turned(real, vertex.normal);
    vertex.tangent = turned(real, vertex.tangent);
}
#endif

// Whether it scales some directions more than others.
bool stretches(mat3 m) {
    vec3 squares = vec3(dot(m[0], m[0]), dot(m[1], m[1]), dot(m[2], m[2]));
    vec3 leans = vec3(dot(m[0], m[1]), dot(m[1], m[2]), dot(m[2], m[0]));
    return dot(abs(squares - squares.yzx) + abs(leans), vec3(1.0)) > 1e-3 * squares.x;
}

void skin(inout Vertex vertex) {
#ifdef SDEF
    if (a_sphereCenter.w == 1.0) {
        skinSpherically(vertex);
        return;
    }
#endif
#ifdef QDEF
    if (a_sphereCenter.w == 2.0) {
        skinByDualQuaternions(vertex);
        return;
    }
#endif
    mat3x4 first = paletteRows(a_matrices.x);
    mat3x4 rows = a_weights.x * first;
    for (int i = 1; i < 4 && a_weights[i] != 0.0; i++) {
        rows += a_weights[i] * paletteRows(a_matrices[i]);
    }
    vec3 normal = vertex.normal;
    transform(vertex, rows);
    if (stretches(mat3(first))) {
        // The cofactors are the inverse transpose but for its length.
        mat3 m = mat3(rows);
        mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
        vertex.normal = normal * cofactors * (dot(m[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
    }
}
