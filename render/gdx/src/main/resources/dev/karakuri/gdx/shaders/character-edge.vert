#include "lighting.glsl"
#include "character-inputs.glsl"

uniform vec4 u_edgeColor;
uniform float u_edgeWidth; // metres for each unit of clip w, which keeps it the same on screen at any distance

out vec3 v_color;

void main() {
    vec3 position = worldPosition();
    float w = (u_viewProjection * vec4(position, 1.0)).w;
    // Pushed in 3D: a push on the screen alone lets dark patches show through thin hair.
    position += worldNormal() * (u_edgeWidth * a_edgeScale * abs(w));
    v_color = tintAndFog(clamp(u_edgeColor.rgb, 0.0, 1.0), fogAmount(position));
    gl_Position = u_viewProjection * vec4(position, 1.0);
}
