#include "Replay.h"

#include "Limits.h"
#include "PageFolder.h"

#include <QRegularExpression>

namespace shaderscope::capture {
namespace {

QString scriptIn(const QString& stack, const PageFolder& folder)
{
    static const QRegularExpression place(R"((https?://\S+?):(\d+):\d+)");
    QString innermost;
    for (const QRegularExpressionMatch& match : place.globalMatch(stack)) {
        const QString name = folder.nameOf(match.captured(1));
        QString script = name + ':' + match.captured(2);
        if (!folder.isLibrary(name))
            return script;
        innermost = innermost.isEmpty() ? script : innermost;
    }
    return innermost;
}

/// They change nothing that a frame shows.
bool isIdle(const QString& function)
{
    static const QRegularExpression idle(
        "^(create|delete|invalidate|hint$|getExtension|sampleCoverage|lineWidth|validateProgram|detachShader|"
        "bindAttribLocation|"
        "fenceSync|waitSync|"
        "(begin|end)Query|transformFeedbackVaryings|(bind|pause|resume)TransformFeedback|(lose|restore)Context)");
    return function.contains(idle);
}

/// Whether a draw's or an attribute's numbers are within the ranges of a session's fields.
bool fitsASession(const Entry& entry)
{
    const bool isNatural =
        std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5}, [&](int place) { return entry.whole(place) >= 0; });
    if (entry.isDraw())
        return isNatural && !nameOf(Mode(entry.whole(0))).isEmpty() &&
               (entry.function.startsWith("drawArrays") || fromName<IndexType>(entry.name(2)));
    if (entry.function.endsWith("Pointer"))
        return isNatural && entry.whole(1) >= 1 && entry.whole(1) <= 4 && fromName<DataType>(entry.name(2));
    return isNatural || entry.function != "vertexAttribDivisor";
}

/// JavaScript turns these into something that WebGL may well take.
QString slipIn(const Entry& entry)
{
    if (entry.hasUndefinedConstant())
        return fill(Text::tr("%1 gets undefined for a constant, which counts as 0. Is its name misspelled?"),
                    entry.function);
    if (entry.function == "bufferData" && entry.at(1).isArray())
        return Text::tr(
            "bufferData gets a plain array, and takes it for a size. Give it a typed array, such as a Float32Array.");
    if (entry.function == "bufferData" && entry.at(1)["type"] == "Float64Array")
        return Text::tr("bufferData gets a Float64Array, which no attribute can read. Give it a Float32Array.");
    return {};
}

} // namespace

Replay::Replay(const QJsonObject& start, const PageFolder& folder)
    : programs(m_gl), buffers(m_gl),
      textures(m_gl, std::bind_front(&Replay::complain, this),
               [&folder](const QString& address) { return folder.served().value(folder.nameOf(address)); }),
      m_folder(folder), m_names(constantNamesIn(start["names"].toArray()))
{
    const QJsonValue attributes = start["attributes"];
    canvas = {.webgl = start["webgl"].toInt() == 1 ? 1 : 2,
              .antialias = attributes["antialias"].toBool(),
              .alpha = attributes["alpha"].toBool(),
              .premultipliedAlpha = attributes["premultipliedAlpha"].toBool(),
              .depth = attributes["depth"].toBool(),
              .stencil = attributes["stencil"].toBool()};
    m_preserves = attributes["preserveDrawingBuffer"].toBool();
}

Result<> Replay::play(const QJsonObject& part)
{
    if (part["isCut"].toBool() || !part["log"].isArray())
        return failure(Text::tr("The page has given WebGL more than the limit of 320 MiB of data."));
    const QJsonArray stacks = part["stacks"].toArray();
    while (m_scripts.size() < stacks.size())
        m_scripts.append(scriptIn(stacks[m_scripts.size()].toString(), m_folder));
    for (const auto& json : part["log"].toArray()) {
        const Entry entry(json.toArray(), m_names);
        if (const Remark slip{"page-error", slipIn(entry), scriptAt(entry.stack)};
            !slip.message.isEmpty() && slips.size() < limits::pageRemarks && !slips.contains(slip))
            slips.append(slip);
        entry.error ? refuse(entry) : apply(entry);
        if (buffers.bytesHeld() > limits::fileBytes)
            return failure(fill(Text::tr("The page's data is past the limit of %1 MiB."), limits::fileBytes >> 20));
    }
    return {};
}

void Replay::complain(const QString& what)
{
    if (!unsupported.contains(what))
        unsupported.append(what);
}

/// What a session can hold is kept as it was asked for, so that a finding can say what is wrong with it.
void Replay::refuse(const Entry& entry)
{
    const QString& function = entry.function;
    const bool isDraw = entry.isDraw() && fitsASession(entry);
    if (isDraw || function.endsWith("Pointer") || function == "useProgram")
        apply(entry);
    // A location of -1 is that of a name which the shader lacks or does not use, and that has its own finding.
    const bool lacksLocation = function.contains("ertexAttrib") && entry.whole(0) == -1;
    const Refusal refusal{function, entry.nameOfConstant(entry.error), scriptAt(entry.stack), fitsASession(entry)};
    if (!isDraw && !lacksLocation && refusals.size() < limits::pageRemarks && !refusals.contains(refusal))
        refusals.append(refusal);
}

void Replay::apply(const Entry& entry)
{
    const QString& function = entry.function;
    if (!fitsASession(entry) || programs.apply(entry) || buffers.apply(entry) || textures.apply(entry))
        return;
    if (function == "frame") {
        frames.append({steps.size(), QSize(entry.whole(0), entry.whole(1)), entry.whole(2)});
        m_isBlank |= !m_preserves && !entry.flag(3); // One outside the document is never shown, and so never cleared.
    } else if (function == "resize") {
        m_isBlank = true;
        m_resized = scriptAt(entry.stack);
    } else if (function == "readPixels") {
        readsBack = true;
    } else if (entry.isDraw()) {
        addDraw(entry);
    } else if (function == "clear" || function.startsWith("clearBuffer")) {
        addClear(entry);
    } else if (function == "blitFramebuffer" || function.startsWith("copyTex")) {
        addCopy(entry);
    } else {
        applyToState(entry);
    }
}

void Replay::applyToState(const Entry& entry)
{
    const QString& function = entry.function;
    const QList<calls::Call> calls = entry.stateCalls();
    for (const calls::Call& call : calls)
        m_gl.apply(call);
    if (function.endsWith("Pointer")) {
        m_gl.vertexArrays[m_gl.vertexArray].pointers[entry.whole(0)].script = scriptAt(entry.stack);
    } else if (function.startsWith("vertexAttrib") && calls.isEmpty()) {
        const Numbers given = entry.numbers(1).mid(0, function.contains('4') ? 4 : function.mid(12, 1).toInt());
        Rgba& constant = m_gl.constants[entry.whole(0)] = {0, 0, 0, 1};
        std::ranges::transform(given, constant.begin(), [](double value) { return std::isfinite(value) ? value : 0; });
    } else if (function == "enable" || function == "disable") {
        m_discards = entry.name(0) == "RASTERIZER_DISCARD" ? function == "enable" : m_discards;
        if (function == "enable" && entry.name(0) == "SAMPLE_COVERAGE")
            complain("SAMPLE_COVERAGE");
    } else if (function == "deleteVertexArray" && entry.handle(0) == m_gl.vertexArray) {
        m_gl.vertexArray.clear();
    } else if (function == "beginTransformFeedback") {
        complain(keptAsComputed(Text::tr("transform feedback")));
    } else if (calls.isEmpty() && !isIdle(function)) {
        complain(function.left(60));
    }
}

} // namespace shaderscope::capture
