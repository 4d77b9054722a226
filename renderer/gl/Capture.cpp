#include "Capture.h"

#include "DrawState.h"
#include "Limits.h"
#include "Rewriter.h"
#include "Translator.h"

#include <epoxy/gl.h>

namespace shaderscope::gl {
namespace {

constexpr int componentsPerPass = 64; // The least that GL guarantees.

QList<Channel> builtInOutputs(const ValidDraw& valid)
{
    QList<Channel> channels{{"gl_Position"}};
    if (valid.program->builtIns.contains("gl_PointSize"))
        channels.append({"gl_PointSize", DataType::Float, 1});
    return channels;
}

/// A shader that hands each attribute on as it arrives.
glsl::LinkedProgram passThrough(const ValidDraw& valid, QList<Channel>& channels)
{
    QString declarations = "#version 330 core\n";
    QString statements;
    for (const BoundAttribute& attribute : valid.attributes) {
        const QString name = fill("input%1", attribute.location);
        const QString output = QString::fromLatin1(glsl::driverName(name));
        const char* type = std::array{"vec4", "ivec4", "uvec4"}[size_t(attribute.scalar)];
        declarations +=
            fill("layout(location = %1) in %2 %3; flat out %2 %4;\n", attribute.location, type, name, output);
        statements += fill("%1 = %2; ", output, name);
        channels.append({name, storageOf(attribute.scalar)});
    }
    return {.vertexCode = (declarations + "void main() { " + statements + "}").toLatin1()};
}

/// Runs the program once for each group of channels that fits a pass, and fills in their data.
Result<> record(const glsl::LinkedProgram& linked, QList<Channel>& channels, VertexRun run, ObjectCache& cache,
                const std::function<void(DriverProgram&)>& use)
{
    for (qsizetype first = 0, end = 0; first < channels.size(); first = end) {
        QByteArrayList names;
        int components = 0;
        for (; end < channels.size() && (end == first || components + channels[end].components <= componentsPerPass);
             ++end) {
            const QString& name = channels[end].name;
            names.append(name.startsWith("gl_") ? name.toLatin1() : glsl::driverName(name));
            channels[end].offset = 4 * components;
            components += channels[end].components;
        }
        Result<DriverProgram>& program = cache.program(linked, names);
        if (!program)
            return failure(program.error());
        use(*program);
        QByteArray bytes(qsizetype(run.count) * run.instances * components * 4, Qt::Uninitialized);
        const Object buffer(Kind::Buffer);
        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer.id());
        glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, bytes.size(), nullptr, GL_STREAM_READ);
        glBeginTransformFeedback(GL_POINTS);
        glDrawArraysInstanced(GL_POINTS, run.first, run.count, run.instances);
        glEndTransformFeedback();
        glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, bytes.size(), bytes.data());
        if (takeError())
            return failure(Text::tr("The graphics driver could not read the vertices back."));
        for (qsizetype i = first; i < end; ++i) {
            channels[i].data = Blob(bytes);
            channels[i].stride = 4 * components;
        }
    }
    return {};
}

/// Fills in the inputs by running `echo`, and the outputs by running the draw's own vertex shader.
Result<Captured> recordAll(const ValidDraw& valid, const glsl::LinkedProgram& echo, Captured captured, VertexRun run,
                           const Camera& camera, const FrameInputs& inputs, ObjectCache& cache)
{
    // Nothing is rasterised, but GL draws only while a complete framebuffer is bound.
    const Object vertexArray(Kind::VertexArray);
    const Object framebuffer(Kind::Framebuffer);
    const Object renderbuffer(Kind::Renderbuffer);
    takeError();
    glBindVertexArray(vertexArray.id());
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer.id());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 1, 1);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer.id());
    glEnable(GL_RASTERIZER_DISCARD);
    const Result<> recorded =
        applyBindings(valid, cache)
            .and_then([&] { return applyAttributes(valid, run.instance, cache); })
            .and_then([&] {
                return record(echo, captured.inputs, run, cache,
                              [](DriverProgram& program) { glUseProgram(program.id()); });
            })
            .and_then([&] {
                return record(*valid.program, captured.outputs, run, cache, [&](DriverProgram& program) {
                    applyUniforms(valid, program, camera, inputs);
                    glUniform1i(program.location(glsl::firstInstanceUniform.toString()), run.instance);
                });
            });
    glDisable(GL_RASTERIZER_DISCARD);
    if (const std::optional<Finding> runaway = cache.loops().takeReport())
        return failure(runaway->message);
    return recorded.map([&] { return captured; });
}

} // namespace

Result<VertexRun> runOver(const DrawOrder& order, int instance)
{
    const qint64 count = order.highest() - order.lowest() + 1;
    if (order.highest() < 0)
        return failure(Text::tr("The draw has no vertices."));
    if (count > limits::inspectedVertices || order.highest() > std::numeric_limits<int>::max())
        return failure(fill(Text::tr("The draw spans more than the %1 vertices that can be read back."),
                            limits::inspectedVertices));
    return VertexRun{int(order.lowest()), int(count), instance};
}

Result<Captured> capture(const ValidDraw& valid, VertexRun run, const Camera& camera, const FrameInputs& inputs,
                         ObjectCache& cache)
{
    Captured captured{{}, builtInOutputs(valid)};
    for (const glsl::Variable& varying : valid.program->varyings) {
        const UniformShape shape = varying.shape();
        if (varying.active && shape.components() <= componentsPerPass)
            captured.outputs.append({varying.name, storageOf(varying.scalar), shape.components()});
        for (int i = 0; varying.active && shape.components() > componentsPerPass && i < shape.elements; ++i)
            captured.outputs.append(
                {fill("%1[%2]", varying.name, i), storageOf(varying.scalar), shape.rows * shape.columns});
    }
    const glsl::LinkedProgram echo = passThrough(valid, captured.inputs);

    return recordAll(valid, echo, captured, run, camera, inputs, cache);
}

Result<QList<Channel>> capturePositions(const ValidDraw& valid, VertexRun run, const Camera& camera,
                                        const FrameInputs& inputs, ObjectCache& cache)
{
    return recordAll(valid, {}, {{}, builtInOutputs(valid)}, run, camera, inputs, cache)
        .map([](const Captured& captured) { return captured.outputs; });
}

} // namespace shaderscope::gl
