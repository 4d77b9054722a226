// Shadertoy's uniforms are all there: iResolution, iTime, iMouse, iFrame, iChannel0 to 3 and the rest.
// Choose the channels below. The + beside the tabs adds Common, a buffer or a cube map.
void mainImage(out vec4 fragColor, in vec2 fragCoord)
{
    vec2 p = (2.0 * fragCoord - iResolution.xy) / iResolution.y;
    float rings = 0.5 + 0.5 * sin(12.0 * length(p) - 2.0 * iTime);
    vec3 color = mix(vec3(0.1, 0.15, 0.4), vec3(1.0, 0.6, 0.3), rings);
    fragColor = vec4(color, 1.0);
}
