#include "GeneratedScenes.h"

#include "Sessions.h"

#include <QRandomGenerator>

#include <numeric>

namespace shaderscope::test {
namespace {

class Dice {
public:
    explicit Dice(quint32 seed) : m_random(seed) {}

    int below(int bound) { return m_random.bounded(bound); }
    bool oneIn(int times) { return below(times) == 0; }
    double between(double low, double high) { return float(low + m_random.bounded(high - low)); }
    template <class Enum>
    Enum any(int leftOut = 0)
    {
        return namesOf(Enum{})[below(int(namesOf(Enum{}).size()) - leftOut)].value;
    }
    PixelRect box() { return {below(20) - 4, below(20) - 4, 24 + below(50), 24 + below(50)}; }
    StencilFace stencilFace() { return {any<Comparison>(), any<StencilOp>(), any<StencilOp>(), any<StencilOp>()}; }
    BlendFunction blend() { return {any<BlendEquation>(), any<BlendFactor>(2), any<BlendFactor>(5)}; }

private:
    QRandomGenerator m_random;
};

constexpr int tangledVertices = 12;

Draw tangledDraw(Dice& dice, int number)
{
    Draw draw{.name = fill("draw%1", number),
              .program = dice.oneIn(3) ? "holes" : "plain",
              .vertexArray = "array",
              .mode = dice.any<Mode>()};
    draw.first = dice.below(3);
    draw.count = 3 + dice.below(tangledVertices - 5);
    if (dice.oneIn(2)) {
        draw.indexType = IndexType::UnsignedByte;
        draw.offset = std::exchange(draw.first, 0);
    }
    draw.instances = dice.oneIn(2) ? 1 : 2 + dice.below(4);
    draw.uniforms = {
        {"tint", Numbers{dice.between(0, 1.3), dice.between(0, 1), dice.between(0, 1), dice.between(0.2, 1)}},
        {"board", Numbers{double(dice.below(3))}}};
    draw.textures = {{int(std::get<Numbers>(draw.uniforms[1].source)[0]), "board"}};
    draw.viewport = dice.oneIn(4) ? std::optional(dice.box()) : std::nullopt;
    draw.scissor = dice.oneIn(4) ? std::optional(dice.box()) : std::nullopt;
    draw.cull = {dice.oneIn(3), dice.any<Face>(1), dice.any<Winding>()};
    draw.depth = {dice.oneIn(2), dice.oneIn(2) ? Comparison::Less : dice.any<Comparison>(), !dice.oneIn(4)};
    if (dice.oneIn(5)) {
        draw.depth.range = {0.25, 0.75};
        draw.depth.polygonOffset = {1, 2};
    }
    if (dice.oneIn(3))
        draw.stencil = {true,
                        dice.below(3),
                        dice.oneIn(2) ? 255 : 1,
                        dice.oneIn(2) ? 255 : 6,
                        dice.stencilFace(),
                        dice.oneIn(2) ? std::optional(dice.stencilFace()) : std::nullopt};
    if (dice.oneIn(2))
        draw.blend = {true,
                      dice.blend(),
                      dice.oneIn(2) ? std::optional(dice.blend()) : std::nullopt,
                      {0.25, 0.5, 0.75, 1},
                      dice.oneIn(6)};
    draw.colorMask[dice.below(4)] = !dice.oneIn(5);
    return draw;
}

} // namespace

Session tangledScene(quint32 seed)
{
    Dice dice(seed);
    const QString vertex =
        es3Vertex("in vec4 position; in vec4 shade; in vec2 shift; in float bias; out vec4 mixed; flat out int id;\n"
                  "void main() { gl_Position = position + vec4(shift, 0, 0); gl_PointSize = 9.0 + float(gl_VertexID);\n"
                  "mixed = shade + bias; id = gl_VertexID + gl_InstanceID; }");
    const QString head = "in vec4 mixed; flat in int id; uniform vec4 tint; uniform sampler2D board;\nvoid main() { ";
    const QString body = "color = mixed * tint * texture(board, gl_FragCoord.xy / 7.0) + 0.03 * float(id); }";
    Numbers positions;
    Numbers shades;
    Numbers indices;
    for (int i = 0; i < tangledVertices; ++i) {
        const double w = dice.oneIn(8) ? dice.between(-1, 0.1) : dice.between(0.5, 2);
        positions << dice.between(-1.4, 1.4) << dice.between(-1.4, 1.4) << dice.between(-1.3, 1) * std::abs(w) << w;
        shades << dice.below(256) << dice.below(256) << dice.below(256) << dice.below(256);
        indices << (dice.oneIn(12) ? 255 : dice.below(tangledVertices));
    }
    Session session{
        .canvas = {.width = 72,
                   .height = 68,
                   .antialias = dice.oneIn(2),
                   .alpha = !dice.oneIn(4),
                   .depth = !dice.oneIn(6),
                   .stencil = dice.oneIn(2)},
        .buffers = {{"positions", DataType::Float, blobOf(DataType::Float, positions)},
                    {"shades", DataType::UnsignedByte, blobOf(DataType::UnsignedByte, shades)},
                    {"shifts", DataType::Float,
                     blobOf(DataType::Float, {0, 0, 0.25, 0.125, -0.25, 0.25, 0.125, -0.25, -0.125, -0.125})},
                    {"indices", DataType::UnsignedByte, blobOf(DataType::UnsignedByte, indices)}},
        .vertexArrays =
            {{"array",
              {{.name = "position", .buffer = "positions"},
               {.name = "shade", .buffer = "shades", .type = DataType::UnsignedByte, .normalized = true, .stride = 4},
               {.name = "shift", .buffer = "shifts", .size = 2, .divisor = 1 + dice.below(2)},
               {.name = "bias", .enabled = false, .constant = {0.125, 0, 0, 1}}},
              "indices"}},
        .programs = {{"plain", Dialect::WebGl, {vertex}, {es3Fragment(head + body)}},
                     {"holes",
                      Dialect::WebGl,
                      {vertex},
                      {es3Fragment(head + "if (fract(gl_FragCoord.x / 6.0) < 0.4) discard; " + body)}}},
        .textures = {{.name = "board",
                      .width = 2,
                      .height = 1,
                      .data = Blob(QByteArray::fromHex("ffffffff c0a080ff")),
                      .sampler = {MinFilter::Nearest, MagFilter::Nearest, Wrap::MirroredRepeat}}}};
    for (int step = 0; step < 7; ++step) {
        if (step == 0 || dice.oneIn(7))
            session.steps.append(Clear{.name = "clear",
                                       .color = Rgba{dice.between(0, 1), 0.25, 0.5, 1},
                                       .depth = dice.between(0.5, 1),
                                       .stencil = dice.below(3),
                                       .scissor = step > 0 ? std::optional(dice.box()) : std::nullopt});
        else
            session.steps.append(tangledDraw(dice, step));
    }
    return session;
}

Session crowdedScene(quint32 seed, bool sharing)
{
    constexpr int count = 16;
    Dice dice(seed);
    Session session = coveredBy({});
    QList<int> units(count);
    std::iota(units.begin(), units.end(), 0);
    for (int i = 1; i < count; ++i)
        units.swapItemsAt(i, dice.below(i + 1));
    QString inputs;
    QString samplers;
    QString sum = "vec4(0)";
    QString colors = "vec4(0)";
    Draw& draw = firstDraw(session);
    session.vertexArrays[0].attributes.clear();
    for (int i = 0; i < count; ++i) {
        session.buffers.append({fill("data%1", i), DataType::Float, blobOf(DataType::Float, Numbers(24, i))});
        session.textures.append(
            {.name = fill("map%1", i), .width = 1 + i, .height = 4, .sampler = {MinFilter::Linear}});
        session.vertexArrays[0].attributes.append({.name = fill("a%1", units[i]),
                                                   .buffer = fill("data%1", sharing ? dice.below(count) : i),
                                                   .size = 1 + dice.below(4),
                                                   .stride = 16 * dice.below(2),
                                                   .offset = 4 * dice.below(2)});
        draw.uniforms.append({fill("t%1", i), Numbers{double(units[i])}});
        draw.textures.append({i, fill("map%1", sharing ? dice.below(count) : units[i])});
        inputs += fill("in vec4 a%1; ", i);
        samplers += fill("uniform sampler2D t%1; ", i);
        sum += fill(" + a%1", i);
        colors += fill(" + texture(t%1, vec2(0))", i);
    }
    session.programs[0].vertex.source = es3Vertex(inputs + "void main() { gl_Position = " + sum + "; }");
    session.programs[0].fragment.source = es3Fragment(samplers + "void main() { color = " + colors + "; }");
    return session;
}

Session sceneOfDraws(int draws)
{
    Session session = coveredBy(es3Fragment("uniform vec3 tint; void main() { color = vec4(tint, 1); }"));
    session.canvas.fill = true;
    session.programs[0].vertex.source = es3Vertex(
        "in vec2 position; uniform vec2 place; void main() { gl_Position = vec4(place + position * 0.02, 0, 1); }");
    const Draw first = firstDraw(session);
    session.steps.clear();
    for (int i = 0; i < draws; ++i) {
        Draw draw = first;
        draw.name = fill("draw%1", i);
        draw.uniforms = {{"place", Numbers{std::sin(i * 0.37) * 0.9, std::cos(i * 0.11) * 0.9}},
                         {"tint", Numbers{1, double(i) / draws, 0.5}}};
        session.steps.append(draw);
    }
    return session;
}

} // namespace shaderscope::test
