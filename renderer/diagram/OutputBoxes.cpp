// The draw call, the fixed state that it runs under, and the canvas.
#include "FigureParts.h"

#include "Settings.h"

namespace shaderscope::diagram {
namespace {

Box callBox(const FigureSource& source)
{
    const Step& step = source.session().steps[source.moment.step];
    const Draw* draw = std::get_if<Draw>(&step);
    const calls::Call call = source.script.calls[source.cast.call];
    Box box{"step",
            Output,
            draw ? Text::tr("draw") : Text::tr("clear"),
            nameOfStep(step),
            calls::explain(call),
            ObjectRef{ObjectKind::Steps, source.moment.step},
            {},
            source.moment.call >= source.cast.call};
    box.rows << Row{"call", Text::tr("call"), call.function, box.help};
    for (const char* path : {"mode", "first", "count", "indexType", "offset", "instances"}) {
        if (!draw || QByteArray(path) == (draw->indexType ? "first" : "offset"))
            continue;
        Row& row = box.rows.emplaceBack(fieldRow(QString("call ") + path, path, *draw, Draw(), path));
        row.field = source.field(path);
        row.value = row.value.isEmpty() ? Text::tr("none") : row.value;
        row.look = row.label == "mode" || row.label == "count" ? Look::Changed : row.look;
    }
    return box;
}

class FixedState {
public:
    explicit FixedState(const FigureSource& source) : m_source(source), m_state(source.gl.fixed)
    {
        const Draw* draw = drawAt(source.session(), source.moment.step);
        m_draws = draw;
        // Where the session has one rule for both faces, or for color and alpha, so has the figure.
        m_bothFaces = m_state.stencil.face(true) == m_state.stencil.front && !(draw && draw->stencil.back);
        m_oneBlend =
            m_state.blend.alpha.value_or(m_state.blend.rgb) == m_state.blend.rgb && !(draw && draw->blend.alpha);
    }

    QList<Row> rows()
    {
        const QSize size = m_source.moment.inputs.size;
        add("VIEWPORT", "viewport").look = m_state.viewport ? Look::Changed : Look::Plain;
        if (!m_state.viewport)
            m_rows.last().value = fill("0, 0, %1, %2", size.width(), size.height());
        addClearValues();
        group("CULL_FACE", "cull.enabled", {{"cullFace", "cull.face"}, {"frontFace", "cull.frontFace"}});
        addScissor();
        addStencil();
        group("DEPTH_TEST", "depth.enabled",
              {{"depthFunc", "depth.func"},
               {"depthMask", "depth.mask"},
               {"depthRange", "depth.range"},
               {"polygonOffset", "depth.polygonOffset"}});
        addBlend();
        Row& mask = add("COLOR_WRITEMASK", "colorMask");
        mask.value.replace("true", "1").replace("false", "0");
        return m_rows;
    }

private:
    using Details = QList<std::pair<const char*, const char*>>;

    Row& add(const char* label, const QString& path)
    {
        Row& row = m_rows.emplaceBack(fieldRow("state " + path, label, m_state, Draw(), path));
        if (m_draws || path == "scissor" || path == "colorMask")
            row.field = m_source.field(path);
        return row;
    }

    /// The switch always shows, so that it can be turned on.
    void group(const char* label, const char* path, const Details& details)
    {
        Row& head = add(label, path);
        head.look = head.look == Look::Default ? Look::Plain : head.look;
        const QString key = head.key;
        for (const auto& [name, detail] : details)
            add(name, detail).parent = key;
    }

    void addScissor()
    {
        Row& row = add("SCISSOR_TEST", "scissor");
        row.look = m_source.gl.scissorTest ? Look::Changed : Look::Plain;
        row.value = !m_source.gl.scissorTest ? "false" : row.value.isEmpty() ? "true" : row.value;
    }

    void addStencil()
    {
        Details details{{"ref", "stencil.ref"},
                        {"valueMask", "stencil.valueMask"},
                        {"writeMask", "stencil.writeMask"},
                        {"func", "stencil.front.func"},
                        {"fail", "stencil.front.fail"},
                        {"depthFail", "stencil.front.depthFail"},
                        {"pass", "stencil.front.pass"}};
        if (!m_bothFaces)
            details += Details{{"back func", "stencil.back.func"},
                               {"back fail", "stencil.back.fail"},
                               {"back depthFail", "stencil.back.depthFail"},
                               {"back pass", "stencil.back.pass"}};
        group("STENCIL_TEST", "stencil.enabled", details);
    }

    void addBlend()
    {
        Details details{{"equation", "blend.rgb.equation"}, {"src", "blend.rgb.src"}, {"dst", "blend.rgb.dst"}};
        if (!m_oneBlend)
            details += Details{{"alpha equation", "blend.alpha.equation"},
                               {"alpha src", "blend.alpha.src"},
                               {"alpha dst", "blend.alpha.dst"}};
        group("BLEND", "blend.enabled",
              details + Details{{"blendColor", "blend.color"}, {"alphaToCoverage", "blend.alphaToCoverage"}});
    }

    /// Each is edited in the last clear before this step that uses it.
    void addClearValues()
    {
        for (const auto& [label, path] :
             Details{{"clearColor", "color"}, {"clearDepth", "depth"}, {"clearStencil", "stencil"}}) {
            Row& row = m_rows.emplaceBack(fieldRow(label, label, m_source.gl.clear, calls::GlState().clear, path));
            for (int step = m_source.moment.step; step >= 0 && !row.field; --step) {
                const Clear* clear = std::get_if<Clear>(&m_source.session().steps[step]);
                if (clear && !clear->hidden && !fieldOf(*clear, path).text.isEmpty())
                    row.field = fieldOfStep(step, path);
            }
        }
    }

    const FigureSource& m_source;
    const Draw& m_state;
    bool m_draws;
    bool m_bothFaces;
    bool m_oneBlend;
    QList<Row> m_rows;
};

Row pictureRow(const Moment& moment)
{
    QImage picture = moment.picture;
    if (picture.isNull()) {
        picture =
            QImage(moment.inputs.size.scaled(96, 96, Qt::KeepAspectRatio).expandedTo({1, 1}), QImage::Format_RGB32);
        picture.fill(Qt::black);
    }
    return {.key = "picture", .help = Text::tr("The picture so far."), .image = picture};
}

Row settingRow(const Session& session, const FieldRef& field, const QString& usual)
{
    const FieldText now = readField(session, field).value_or(FieldText());
    return {
        field.path, field.path.section('.', -1), now.text, now.help, now.text == usual ? Look::Default : Look::Changed,
        field};
}

Box framebufferBox(const FigureSource& source)
{
    const QString& variable = source.cast.framebuffer;
    Box box = source.boxOf(variable, Output, Text::tr("framebuffer"),
                           Text::tr("A framebuffer sends draws to textures, which later draws can read."),
                           source.gl.framebuffers.contains(variable));
    const ObjectRef target = source.originOf(variable).object;
    box.rows << pictureRow(source.moment);
    const QMap<QString, QString> attachments = source.gl.framebuffers.value(variable);
    for (const QString& point : source.atStep.framebuffers.value(variable).keys()) {
        const bool isColor = point.startsWith("COLOR");
        const QString texture = attachments.value(point);
        box.rows << Row{point,
                        QString(point).remove("_ATTACHMENT"),
                        texture.isEmpty() ? "null" : texture,
                        Text::tr("framebufferTexture2D: the texture that is drawn to."),
                        Look::Changed,
                        FieldRef{target, isColor ? "colors." + point.right(1) : "depthStencil"}};
    }
    for (const char* path : {"followsCanvas", "feedback"})
        box.rows << settingRow(source.session(), {target, path}, "false");
    return box;
}

Box canvasBox(const FigureSource& source)
{
    const QSize size = source.moment.inputs.size;
    Box box{"canvas", Output, fill("%1 × %2", size.width(), size.height()), Text::tr("Canvas"),
            Text::tr("What is drawn to while no framebuffer is bound: colors, and perhaps depth and stencil values.")};
    box.rows << pictureRow(source.moment);
    for (const char* path : {"antialias", "alpha", "premultipliedAlpha", "depth", "stencil", "webgl"}) {
        const FieldRef field{{}, QString("canvas.") + path};
        box.rows << settingRow(source.session(), field, readField({}, field).value_or(FieldText()).text);
    }
    return box;
}

} // namespace

void addOutputBoxes(const FigureSource& source, Figure& figure)
{
    Box state{"state",
              Output,
              Text::tr("global"),
              Text::tr("Fixed state"),
              Text::tr("These hold for every draw and clear until a call changes them."),
              ObjectRef{ObjectKind::Steps, source.moment.step}};
    state.rows = FixedState(source).rows();
    state.rows << bindingRow(figure,
                             {"framebuffer",
                              "FRAMEBUFFER",
                              {},
                              Text::tr("bindFramebuffer: where draws go. null is the canvas."),
                              Look::Plain,
                              source.field("target")},
                             source.gl.framebuffer);
    if (source.gl.framebuffer.isEmpty())
        figure.links.append(Link{"framebuffer", "canvas"});
    figure.boxes << callBox(source) << state
                 << (source.cast.framebuffer.isEmpty() ? canvasBox(source) : framebufferBox(source));
}

} // namespace shaderscope::diagram
