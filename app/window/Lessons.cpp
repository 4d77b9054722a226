#include "Lessons.h"

#include <QCoreApplication>

namespace shaderscope {

class Lesson {
    Q_DECLARE_TR_FUNCTIONS(Lesson)
};

QList<LessonStep> lessonOf(const QString& example)
{
    const auto undone = [](const QString& edit) { return Lesson::tr("%1 Then undo that with Ctrl+Z.").arg(edit); };
    if (example == "hello-triangle") {
        return {{Lesson::tr("Lesson"),
                 Lesson::tr("Everything that WebGL draws starts as numbers in a buffer. Follow three corners from "
                            "there to the screen. Ctrl+Z undoes any change that you make.")},
                {Lesson::tr("Buffer"),
                 Lesson::tr("A buffer is only bytes. These are six floats: x and y for three corners. Type 0.5 over "
                            "the first -1, and watch the corner move."),
                 "bufferDock",
                 {{ObjectKind::Buffers, 0}}},
                {Lesson::tr("Attribute"),
                 undone(Lesson::tr("An attribute says how the shader reads the buffer: here two floats for each "
                                   "vertex. Set its size to 1, and each vertex gets one number, as x, with y at 0.")),
                 "attributesDock",
                 {{ObjectKind::VertexArrays, 0}}},
                {Lesson::tr("Vertex shader"),
                 Lesson::tr("The vertex shader runs once for each vertex and sets `gl_Position`. The canvas spans -1 "
                            "to 1. Write `position * 0.5` for `position`."),
                 {},
                 {{ObjectKind::Steps, 1}},
                 Stage::Vertex,
                 "position, 1.0, 1.0"},
                {Lesson::tr("Vertex shader"),
                 Lesson::tr("This table has what went into the vertex shader and what came out. Click a row to mark "
                            "that vertex in the picture."),
                 "verticesDock",
                 {{ObjectKind::Steps, 1}}},
                {Lesson::tr("Fragment shader"),
                 Lesson::tr("The fragment shader runs once for each pixel that the triangle covers, and gives its "
                            "color. Press Ctrl+K to pick another."),
                 {},
                 {{ObjectKind::Steps, 1}},
                 Stage::Fragment,
                 "vec4(1.0, 0.0"}};
    }
    if (example == "varyings") {
        return {
            {Lesson::tr("Lesson"), Lesson::tr("The vertex shader runs three times, yet thousands of pixels get colors "
                                              "of their own. See what happens in between.")},
            {Lesson::tr("Varyings"),
             Lesson::tr("A varying carries a value from each vertex towards the pixels. Change one 0.5 here: hold Ctrl "
                        "and drag the number."),
             {},
             {{ObjectKind::Steps, 1}},
             Stage::Vertex,
             "0.5 + 0.5"},
            {Lesson::tr("Rasterizing"),
             Lesson::tr(
                 "The rasterizer finds the pixels whose centers lie in the triangle, and blends the three values by "
                 "nearness. Click near a corner in the picture, then in the middle, and compare the weights."),
             "pixelDock",
             {{ObjectKind::Steps, 1}}},
            {Lesson::tr("Fragment shader"),
             Lesson::tr("Here the blend arrives. Write `floor(v_color * 8.0) / 8.0` for `v_color` to see it in steps."),
             {},
             {{ObjectKind::Steps, 1}},
             Stage::Fragment,
             "v_color;\n}"},
            {Lesson::tr("Matrices"),
             Lesson::tr("One matrix moves all three corners. Drag the angle of its `rotate` step. The colors stay in "
                        "place, since they come from the position on the canvas."),
             "uniformsDock",
             {{ObjectKind::Steps, 1}}}};
    }
    if (example == "byte-colors") {
        return {{Lesson::tr("Lesson"),
                 Lesson::tr("A buffer can hold smaller numbers than floats. Here each color takes four bytes.")},
                {Lesson::tr("Buffer"),
                 Lesson::tr("Each row is red, green, blue and alpha, from 0 to 255. Type 0 over the first 230."),
                 "bufferDock",
                 {{ObjectKind::Buffers, 1}}},
                {Lesson::tr("Attribute"),
                 undone(Lesson::tr("`a_color` is normalized, so 255 reaches the shader as 1.0. Turn that off: every "
                                   "channel is then far above 1, and the colors burn out to white.")),
                 "attributesDock",
                 {{ObjectKind::VertexArrays, 0}}},
                {Lesson::tr("Vertex shader"),
                 Lesson::tr("This table has the stored bytes beside what the shader received from them."),
                 "verticesDock",
                 {{ObjectKind::Steps, 1}}}};
    }
    if (example == "color-cube") {
        return {{Lesson::tr("Lesson"), Lesson::tr("A solid needs depth, and a way to leave out the faces that look "
                                                  "away. This cube also keeps positions and colors in one buffer.")},
                {Lesson::tr("Attribute"),
                 undone(Lesson::tr("Both attributes step 24 bytes from one vertex to the next. `aColor` starts 12 "
                                   "bytes in. Set its offset to 0, and it reads the positions as colors.")),
                 "attributesDock",
                 {{ObjectKind::VertexArrays, 0}}},
                {Lesson::tr("Buffer"),
                 undone(Lesson::tr("Indices let two triangles share a vertex. Each row is a triangle. Swap two numbers "
                                   "in the first: it now winds the other way, and is culled.")),
                 "bufferDock",
                 {{ObjectKind::Buffers, 1}}},
                {Lesson::tr("Depth and culling"),
                 Lesson::tr("Culling drops triangles that face away. Set the culled face to `FRONT` to look at the "
                            "inside. Then turn culling off: the depth test still keeps the nearest face."),
                 "propertiesDock",
                 {{ObjectKind::Steps, 1}, "cull.enabled"}},
                {Lesson::tr("Depth and culling"),
                 Lesson::tr("With culling off, turn the depth test off too. Each face now paints over the ones before "
                            "it, near or far."),
                 "propertiesDock",
                 {{ObjectKind::Steps, 1}, "depth.enabled"}},
                {Lesson::tr("Depth and culling"),
                 Lesson::tr("Click the cube. This list has each triangle that reached the pixel. Without the depth "
                            "test, the last one wins."),
                 "pixelDock",
                 {{ObjectKind::Steps, 1}}}};
    }
    if (example == "two-models") {
        return {{Lesson::tr("Lesson"),
                 Lesson::tr("One triangle is drawn twice. Only a matrix differs between the two draws.")},
                {Lesson::tr("Matrices"),
                 Lesson::tr("Read the stack from the bottom: `translate` places the model, `lookAt` is the camera, and "
                            "`perspective` the lens. Drag `translate`'s z to push this triangle away."),
                 "uniformsDock",
                 {{ObjectKind::Steps, 1}}},
                {Lesson::tr("Matrices"),
                 Lesson::tr("This is the other draw, with a matrix of its own. Drag its field of view, and only this "
                            "triangle changes."),
                 "uniformsDock",
                 {{ObjectKind::Steps, 2}}},
                {Lesson::tr("Vertex shader"),
                 Lesson::tr("The matrix gives x, y, z and w. The GPU then divides by w, which makes far things small. "
                            "Write 2.0 for this 1.0, and see the triangles shrink."),
                 {},
                 {{ObjectKind::Steps, 1}},
                 Stage::Vertex,
                 "1.0);"}};
    }
    if (example == "textured-cube") {
        return {
            {Lesson::tr("Lesson"),
             Lesson::tr(
                 "See how an image gets onto a cube. For the very first steps, open \"One triangle\" in the gallery.")},
            {Lesson::tr("Textures"),
             Lesson::tr("A texture is a grid of colors, with smaller copies for when it is far away. Drop an image "
                        "file on the window to use your own."),
             "textureDock",
             {{ObjectKind::Textures, 0}}},
            {Lesson::tr("Buffer"),
             Lesson::tr("Each vertex names a place on the texture, from 0 to 1. Type 0.5 over a 1, and the image "
                        "stretches on that face."),
             "bufferDock",
             {{ObjectKind::Buffers, 1}}},
            {Lesson::tr("Fragment shader"),
             Lesson::tr(
                 "Each pixel looks up its blend of those places. Write `vTexCoord * 3.0` here, and the image repeats."),
             {},
             {{ObjectKind::Steps, 1}},
             Stage::Fragment,
             "vTexCoord);"},
            {Lesson::tr("Textures"),
             Lesson::tr("The sampler decides what lies beyond 1, and between texels. Set `wrapS` to `CLAMP_TO_EDGE`, "
                        "or `magFilter` to `NEAREST`."),
             "propertiesDock",
             {{ObjectKind::Textures, 0}, "sampler.magFilter"}},
            {Lesson::tr("Matrices"),
             Lesson::tr("`uModel` turns the cube and moves it away, and `uProjection` is the lens. In the `rotate` "
                        "step, drag the angle that is added each second."),
             "uniformsDock",
             {{ObjectKind::Steps, 1}}}};
    }
    return {};
}

} // namespace shaderscope
