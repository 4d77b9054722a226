// Runs for each texel of a cube map's six faces.
void mainCubemap(out vec4 fragColor, in vec2 fragCoord, in vec3 rayOri, in vec3 rayDir)
{
    fragColor = vec4(mix(vec3(0.4, 0.3, 0.2), vec3(0.4, 0.6, 1.0), smoothstep(-0.1, 0.1, rayDir.y)), 1.0);
}
