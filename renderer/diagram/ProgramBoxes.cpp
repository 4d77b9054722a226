// The program, between its two shaders.
#include "FigureParts.h"

#include "Limits.h"

namespace shaderscope::diagram {
namespace {

constexpr qsizetype mostUniformRows = 64;
constexpr qsizetype mostValueLines = 4;

Box shaderBox(const FigureSource& source, Stage stage)
{
    const QString& variable = stage == Stage::Vertex ? source.cast.vertexShader : source.cast.fragmentShader;
    const calls::ShaderState shader = source.gl.shaders.value(variable);
    Box box = source.boxOf(variable, Shaders, Text::tr("shader"),
                           stage == Stage::Vertex ? Text::tr("It runs once for each vertex, and says where that lies.")
                                                  : Text::tr("It runs once for each fragment, and gives it a color."),
                           source.gl.shaders.contains(variable));
    box.shader = ShaderRef{source.originOf(variable).name, stage};
    const bool fails = std::ranges::any_of(source.script.scene->findings, [&](const Finding& finding) {
        return finding.id == "compile" && finding.shader == box.shader;
    });
    const qsizetype count = shader.source.value_or(QString()).trimmed().count('\n') + 1;
    const QString lines = count == 1 ? Text::tr("1 line") : fill(Text::tr("%1 lines"), count);
    box.rows << Row{variable + " status", shader.source ? lines : Text::tr("no text"),
                    !shader.compiled ? Text::tr("not compiled")
                    : fails          ? Text::tr("does not compile")
                                     : Text::tr("compiled"),
                    Text::tr("shaderSource gives a shader its text, and compileShader checks it.")};
    return box;
}

/// A matrix stands as in a textbook, with a line for each of its rows; an array has a line for each element.
QString valueText(const glsl::Variable& uniform, const Numbers& numbers)
{
    const bool matrix = uniform.columns > 1;
    const qsizetype count = matrix ? uniform.rows : uniform.shape().elements;
    QStringList lines;
    for (qsizetype line = 0; line < std::min(count, mostValueLines); ++line) {
        if (!matrix) {
            lines << shortText(numbers.mid(line * uniform.rows, uniform.rows),
                               uniform.scalar == glsl::Scalar::Float ? DataType::Float : DataType::Int);
            continue;
        }
        QString& text = lines.emplaceBack();
        for (int column = 0; column < uniform.columns; ++column) {
            const double number = numbers[qsizetype(column) * uniform.rows + line];
            const double size = std::abs(number);
            const bool plain = size < 1e-9 || (size >= 0.005 && size < 9999.5);
            text += (plain ? QString::number(size < 1e-9 ? 0 : number, 'f', size < 99.5 ? 2 : 0)
                           : QString::number(number, 'g', 1))
                        .rightJustified(7);
        }
    }
    if (uniform.shape().elements > (matrix ? 1 : mostValueLines))
        lines << "…";
    return lines.join('\n');
}

QString feedOf(const UniformSource& source)
{
    return std::visit(
        Overloaded{[](const Numbers&) { return QString(); },
                   [](BuiltIn builtIn) { return fill(Text::tr("Here it is the built-in %1."), nameOf(builtIn)); },
                   [](const TransformStack&) { return Text::tr("Here a transform stack makes it."); },
                   [](const TextureSize&) { return Text::tr("Here it is the size of a texture."); },
                   [](const Series&) { return Text::tr("Here it is a recording."); }},
        source);
}

void addUniforms(const FigureSource& source, QList<glsl::Variable> uniforms, Box& box, Figure& figure)
{
    const Draw& draw = *drawAt(source.session(), source.moment.step);
    const calls::ProgramState state = source.gl.programs.value(box.key);
    // Samplers come last and in the order of their units, so that their links do not cross.
    std::ranges::stable_sort(uniforms, {}, [&](const glsl::Variable& uniform) {
        return unitsOf(sourceOf(draw, uniform), uniform).value(0, -1);
    });
    qsizetype others = 0;
    for (const glsl::Variable& uniform : std::as_const(uniforms)) {
        if (!uniform.sampler && ++others > mostUniformRows)
            continue;
        const UniformSource feed = sourceOf(draw, uniform);
        const UniformSource held = state.uniforms.value(uniform.name);
        const Numbers numbers = evaluate(held, uniform.shape(), source.session().camera, source.moment.inputs);
        const QString help = uniform.sampler ? Text::tr("A sampler holds the number of a texture unit.")
                                             : Text::tr("The same for the whole draw; 0 until it is set.");
        Row row{"uniform " + uniform.name,
                uniform.typeName + ' ' + uniform.name,
                uniform.active ? valueText(uniform, numbers) : Text::tr("not used"),
                (help + ' ' + feedOf(feed)).trimmed(),
                !uniform.active                        ? Look::Default
                : numbers.count(0.0) == numbers.size() ? Look::Plain
                                                       : Look::Changed,
                source.field("uniforms." + uniform.name),
                std::holds_alternative<Numbers>(feed)};
        for (const int unit : uniform.active ? unitsOf(held, uniform) : QList<int>()) {
            const bool exists = unit >= 0 && unit < limits::textureUnits;
            figure.links.append(
                {row.key, exists ? unitKey(unit, uniform.sampler->kind.value_or(TextureKind::Flat)) : QString(), true});
        }
        box.rows << row;
    }
    if (others > mostUniformRows)
        box.rows << Row{"more uniforms",
                        fill(Text::tr("and %1 more"), others - mostUniformRows),
                        {},
                        {},
                        Look::Plain,
                        source.field("uniforms"),
                        false};
}

void addInterface(const FigureSource& source, Box& box, Figure& figure)
{
    glsl::LinkedProgram program = source.program();
    const auto heading = [&](const auto& list, const char* key, const QString& title) {
        if (!list.isEmpty())
            box.rows << Row{key, title, {}, {}, Look::Heading};
    };
    heading(program.attributes, "attributes", Text::tr("Attributes"));
    std::ranges::stable_sort(program.attributes, {},
                             [](const glsl::Variable& input) { return unsigned(input.location); });
    for (const glsl::Variable& input : std::as_const(program.attributes)) {
        const QString key = "attribute " + input.name;
        box.rows << Row{.key = key,
                        .label = input.typeName + ' ' + input.name,
                        .value = input.active ? fill(Text::tr("slot %1"), input.location) : Text::tr("not used"),
                        .help =
                            Text::tr("An input holds a location: the number of the vertex array's slot that it reads."),
                        .attribute = source.attributeAt(input.location)};
        for (int location = input.location; input.active && location < input.location + input.columns; ++location)
            figure.links.append({key, slotKey(location), true, source.attributeAt(location)});
    }
    heading(program.uniforms, "uniforms", Text::tr("Uniforms"));
    addUniforms(source, program.uniforms, box, figure);
    heading(program.blocks, "blocks", Text::tr("Uniform blocks"));
    for (const glsl::UniformBlock& block : std::as_const(program.blocks)) {
        const int point = source.gl.programs.value(box.key).blockBindings.value(block.name);
        box.rows << Row{"block " + block.name, block.name, fill(Text::tr("point %1"), point),
                        fill(Text::tr("It reads %1 bytes from the buffer on this binding point."), block.size)};
        figure.links.append({box.rows.last().key, pointKey(point), true});
    }
    heading(program.varyings, "varyings", Text::tr("Varyings"));
    for (const glsl::Variable& varying : std::as_const(program.varyings)) {
        box.rows << Row{"varying " + varying.name, varying.typeName + ' ' + varying.name, varying.interpolation,
                        varying.interpolation == "flat"
                            ? Text::tr("Each fragment gets the value of its primitive's last vertex.")
                            : Text::tr("Each fragment gets a blend of the values at its primitive's corners.")};
    }
}

} // namespace

void addProgramBoxes(const FigureSource& source, Figure& figure)
{
    const QString& variable = source.cast.program;
    if (variable.isEmpty())
        return;
    const calls::ProgramState state = source.gl.programs.value(variable);
    Box box = source.boxOf(variable, Shaders, Text::tr("program"),
                           Text::tr("Two shaders linked together, and the values of their uniforms."),
                           source.gl.programs.contains(variable));
    const QString help = Text::tr("attachShader: a program has one shader of each kind.");
    box.rows << bindingRow(figure, {"vertex shader", Text::tr("vertex"), {}, help}, state.shaders[0]);
    if (state.linked)
        addInterface(source, box, figure);
    box.rows << bindingRow(figure, {"fragment shader", Text::tr("fragment"), {}, help}, state.shaders[1]);
    box.rows.last().ruled = state.linked;
    figure.boxes << shaderBox(source, Stage::Vertex) << box << shaderBox(source, Stage::Fragment);
}

} // namespace shaderscope::diagram
