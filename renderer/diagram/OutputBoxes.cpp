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
        m_bothFaces = m_state.stencil.back.value_or(m_state.stencil.front) == m_state.stencil.front &&
                      !(draw && draw->stencil.back);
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

Box canvasBox(const FigureSource& source)
{
    const QSize size = source.moment.inputs.size;
    Box box{"canvas", Output, fill("%1 × %2", size.width(), size.height()), Text::tr("Canvas"),
            Text::tr("What is drawn to while no framebuffer is bound: colors, and perhaps depth and stencil values.")};
    QImage picture = source.moment.picture;
    if (picture.isNull()) {
        picture = QImage(size.scaled(96, 96, Qt::KeepAspectRatio).expandedTo({1, 1}), QImage::Format_RGB32);
        picture.fill(Qt::black);
    }
    box.rows << Row{.key = "picture", .help = Text::tr("The picture so far."), .image = picture};
    for (const char* path : {"antialias", "alpha", "premultipliedAlpha", "depth", "stencil", "webgl"}) {
        const FieldRef field{{}, QString("canvas.") + path};
        const FieldText now = readField(source.session(), field).value_or(FieldText());
        const bool usual = now.text == readField({}, field).value_or(FieldText()).text;
        box.rows << Row{field.path, path, now.text, now.help, usual ? Look::Default : Look::Changed, field};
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
    state.rows << Row{"framebuffer", "FRAMEBUFFER", "null",
                      Text::tr("bindFramebuffer: where draws go. null is the canvas.")};
    figure.links.append(Link{"framebuffer", "canvas"});
    figure.boxes << callBox(source) << state << canvasBox(source);
}

} // namespace shaderscope::diagram
