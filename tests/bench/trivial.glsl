// A gradient for timing. The benchmark adds the version, the uniforms, SALT and main().
vec3 shade(vec2 frag, vec2 res, float time) {
    vec2 uv = frag / res;
    return vec3(uv, SALT + 0.25 * sin(time));
}
