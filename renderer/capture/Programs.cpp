#include "Programs.h"

#include "Files.h"
#include "Limits.h"

#include <QRegularExpression>

namespace shaderscope::capture {
namespace {

/// "weights[2]" is element 2 of "weights".
std::pair<QString, int> elementOf(const QString& name)
{
    const qsizetype bracket = name.endsWith(']') ? name.lastIndexOf('[') : -1;
    return {name.left(bracket), bracket < 0 ? 0 : std::max(name.sliced(bracket + 1).chopped(1).toInt(), 0)};
}

QList<LoggedProgram::Variable> variablesIn(const QJsonValue& list, const Entry& entry)
{
    QList<LoggedProgram::Variable> variables;
    for (const auto& item : list.toArray()) {
        const QJsonObject json = item.toObject();
        variables.append({elementOf(json["name"].toString()).first, entry.nameOfConstant(json["type"].toInt()),
                          json["location"].toInt(), std::clamp(json["size"].toInt(), 1, limits::uniformNumbers)});
    }
    return variables;
}

} // namespace

void Programs::link(const Entry& entry)
{
    calls::ProgramState& state = m_gl.programs[entry.handle(0)];
    state = {state.shaders, true};
    LoggedProgram program{{},
                          !entry.result.isObject(),
                          variablesIn(entry.result["attributes"], entry),
                          variablesIn(entry.result["uniforms"], entry),
                          entry.result["blocks"].toVariant().toStringList()};
    for (const Stage stage : stages) {
        const QString& shader = state.shaders[size_t(stage)];
        program.sources[size_t(stage)] = m_gl.shaders.value(shader).source.value_or(QString());
        if (shader.isEmpty())
            program.sources[size_t(stage)] = "#error The page attached no " +
                                             QByteArray(stage == Stage::Vertex ? "vertex" : "fragment") +
                                             " shader to this program\n";
        m_loose.removeAll(shader);
    }
    m_linked[entry.handle(0)] = m_order.emplaceBack(std::make_shared<const LoggedProgram>(program));
}

void Programs::setUniform(const Entry& entry)
{
    static const QRegularExpression shape(R"(^uniform(Matrix)?([1-4])(?:x([2-4]))?)");
    const auto [program, name] = m_gl.names.value(entry.handle(0));
    const QRegularExpressionMatch match = shape.match(entry.function);
    const auto [array, element] = elementOf(name);
    const LoggedProgram::Variable* uniform = current() ? named(current()->uniforms, array) : nullptr;
    if (program != m_gl.program || !uniform || !match.hasMatch())
        return;
    const bool isMatrix = match.hasCaptured(1);
    const int columns = isMatrix ? match.captured(2).toInt() : 1;
    const int rows = match.captured(match.hasCaptured(3) ? 3 : 2).toInt();
    const qsizetype each = qsizetype(columns) * rows;
    const Numbers given = entry.numbers(isMatrix ? 2 : 1);
    const qsizetype count = std::min<qsizetype>(given.size() / each, uniform->size - element) * each;
    auto& values = std::get<Numbers>(m_gl.programs[program].uniforms[array]);
    if (count > 0)
        values.resize(std::max(values.size(), element * each + count));
    const bool byRows = isMatrix && entry.flag(1);
    for (qsizetype i = 0; i < count; ++i)
        values[element * each + i] = given[byRows ? i - i % each + i % rows * columns + i % each / rows : i];
}

bool Programs::apply(const Entry& entry)
{
    const QString& function = entry.function;
    const QString object = entry.handle(0);
    if (function == "createShader") {
        m_gl.apply({function, {calls::constant(entry.name(0))}, handleIn(entry.result)});
    } else if (function == "shaderSource") {
        const QString source = withLineFeeds(entry.at(1).toString());
        m_gl.apply({function, {calls::Handle{object}, calls::ShaderText{{}, source}}});
    } else if (function == "compileShader") {
        m_loose.append(object);
        if (entry.result.toBool())
            m_failedShaders.remove(object);
        else
            m_failedShaders.insert(object);
    } else if (function == "attachShader") {
        m_gl.apply({function, {calls::Handle{object}, calls::Handle{entry.handle(1)}}});
    } else if (function == "linkProgram") {
        link(entry);
    } else if (function == "getUniformLocation" || function == "getAttribLocation") {
        const Miss miss{m_linked.value(object), entry.at(1).toString(), function == "getUniformLocation", entry.stack};
        const auto isSame = [&](const Miss& other) { return other.program == miss.program && other.name == miss.name; };
        if (entry.result.isObject())
            m_gl.apply({function, {calls::Handle{object}, miss.name}, handleIn(entry.result)});
        else if (entry.result.toInt(-1) < 0 && miss.program && std::ranges::none_of(m_misses, isSame))
            m_misses.append(miss);
    } else if (function == "uniformBlockBinding") {
        if (const LoggedProgramPtr program = m_linked.value(object))
            m_gl.programs[object].blockBindings[program->blocks.value(entry.whole(1))] = entry.whole(2);
    } else if (function.startsWith("uniform")) {
        setUniform(entry);
    } else {
        return false;
    }
    return true;
}

QList<LoggedProgramPtr> Programs::failed() const
{
    QList<LoggedProgramPtr> programs = m_order;
    programs.removeIf([](const LoggedProgramPtr& program) { return !program->hasFailed; });
    // Pages compile the two of a pair one after the other.
    for (qsizetype next = 0; next < m_loose.size();) {
        LoggedProgram pair{{"void main() { gl_Position = vec4(0); }\n", "void main() { gl_FragColor = vec4(0); }\n"}};
        for (std::optional<Stage> taken; next < m_loose.size() && taken != m_gl.shaders.value(m_loose[next]).stage;) {
            const calls::ShaderState shader = m_gl.shaders.value(m_loose[next]);
            pair.sources[size_t(shader.stage)] = shader.source.value_or(QString());
            pair.hasFailed |= m_failedShaders.contains(m_loose[next++]);
            if (std::exchange(taken, shader.stage))
                break;
        }
        if (pair.hasFailed)
            programs.append(std::make_shared<const LoggedProgram>(pair));
    }
    return programs;
}

} // namespace shaderscope::capture
