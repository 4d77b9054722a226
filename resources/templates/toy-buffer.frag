// What is drawn here can be read through a channel: by the tabs after this one, and by this one in the next frame.
void mainImage(out vec4 fragColor, in vec2 fragCoord)
{
    fragColor = vec4(fragCoord / iResolution.xy, 0.5, 1.0);
}
