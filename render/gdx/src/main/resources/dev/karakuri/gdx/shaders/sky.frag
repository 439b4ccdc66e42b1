uniform sampler2D u_noise;
uniform vec3 u_zenith;
uniform vec3 u_horizon;
uniform vec3 u_glow;
uniform vec3 u_fogColor;
uniform vec3 u_toSun;
uniform vec3 u_toMoon;
uniform vec4 u_amounts; // stars, clouds, the sine of the mountains' height, the clouds' drift

in vec3 v_ray;
out vec4 o_color;

const float MOON_RADIUS = 0.022;

vec3 hash(vec3 cell) {
    vec3 mixed = fract(cell * vec3(0.1371, 0.1193, 0.1117));
    mixed += dot(mixed, mixed.yzx + 27.31);
    return fract(mixed.xyz * (mixed.yzx + mixed.zxy));
}

void main() {
    vec3 ray = normalize(v_ray);
    float pixel = length(fwidth(ray));
    float up = max(ray.y, 0.0);
    float sunward = max(0.0, 0.5 + 0.5 * dot(ray, u_toSun));
    sunward *= sunward;
    float high = 1.0 - up;
    float low = high * high * high;
    vec3 color = mix(u_zenith, u_horizon, low * (0.75 + 0.25 * sunward));
    float glow = 1.0 - smoothstep(0.08, 0.46, up);
    color = mix(color, u_glow, glow * glow * sunward * sunward);
    vec3 clearSky = color;
#ifdef STARS
    vec3 cell = floor(ray * 60.0);
    vec3 chance = hash(cell);
    float away = distance(ray, normalize(cell + 0.25 + 0.5 * chance));
    float bright = fract(chance.x * 37.0);
    bright *= bright * bright;
    float star = clamp(1.0 - away / max(0.0011 + 0.0012 * bright, 0.9 * pixel), 0.0, 1.0);
    color += star * step(0.6, chance.y + 0.4 * bright) * (0.1 + 0.9 * bright) * u_amounts.x * smoothstep(0.2, 0.5, up) * min(1.0, 0.002 / pixel);
#endif
#ifdef MOON
    float fromMoon = distance(ray, u_toMoon);
    vec3 bite = normalize(u_toMoon + 0.5 * MOON_RADIUS * normalize(u_toMoon - u_toSun));
    float crescent = smoothstep(-pixel, pixel, MOON_RADIUS - fromMoon)
        * smoothstep(-pixel, pixel, distance(ray, bite) - 0.92 * MOON_RADIUS);
    color = mix(color + vec3(0.16, 0.15, 0.17) / (1.0 + 400.0 * fromMoon * fromMoon), vec3(1.0, 0.97, 0.86), crescent);
#endif
#ifdef CLOUDS
    vec2 deck = ray.xz / (up + 0.12) * vec2(0.045, 0.13) + vec2(u_amounts.w, 0.0);
    vec2 puffs = textureLod(u_noise, deck, 0.0).rg;
    float thick = puffs.r + 0.1 * puffs.g + 0.4 * u_amounts.y - 0.74;
    vec3 lit = mix(u_horizon, u_glow, sunward * high * high);
    // By day a cloud is white throughout; as the light fails, its thick parts darken.
    float day = smoothstep(0.4, 0.9, u_horizon.g);
    vec3 core = mix(mix(u_zenith, u_horizon, 0.45), vec3(0.93), day);
    vec3 cloud = mix(mix(1.08 * lit, vec3(1.0), day), core, smoothstep(0.03, 0.2, thick));
    color = mix(color, cloud, 0.7 * smoothstep(0.0, 0.14, thick) * (1.0 - smoothstep(0.25, 0.8, up)));
#endif
#ifdef MOUNTAINS
    // Two ridges, read along a circle in the noise so that they close.
    vec2 ridges = textureLod(u_noise, ray.xz * inversesqrt(dot(ray.xz, ray.xz) + 1e-6) * 0.45, 0.0).rb;
    ridges = (1.5 * ridges - 0.1) * vec2(1.0, 0.68) * u_amounts.z;
    vec3 rock = mix(u_fogColor, 0.6 * u_zenith, 0.3);
    color = mix(color, mix(clearSky, rock, 0.5), smoothstep(-pixel, pixel, ridges.x - ray.y));
    color = mix(color, mix(clearSky, rock, 0.8), smoothstep(-pixel, pixel, ridges.y - ray.y));
#endif
    o_color = vec4(mix(u_fogColor, color, smoothstep(0.0, 0.07, ray.y)), 1.0);
}
