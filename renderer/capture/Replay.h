// Plays a log through the state that the diagram shows, and notes what each clear and draw found there.
#pragma once

#include "Buffers.h"
#include "Programs.h"
#include "Textures.h"

#include <QUrl>

namespace shaderscope::capture {

class PageFolder;

class Replay {
public:
    struct Frame {
        qsizetype end = 0; ///< In the steps.
        QSize size;
        int tick = 0; ///< In sixtieths of a second.
    };
    struct Refusal {
        QString function;
        QString error; ///< "INVALID_VALUE".
        QString script;
        bool isKept = false; ///< The session has it as it was asked for.
        bool operator==(const Refusal&) const = default;
    };

    /// `start` is the first part of the log.
    Replay(const QJsonObject& start, const PageFolder& folder);
    Q_DISABLE_COPY_MOVE(Replay)
    ~Replay() = default;

    Result<> play(const QJsonObject& part);
    /// Where the page set the canvas's size after its last draw, ends the last frame with the clear that this amounts
    /// to.
    bool addLastResize();
    /// "main.js:42": the innermost place that is not in a library.
    QString scriptAt(int stack) const { return m_scripts.value(stack); }

    Canvas canvas;
    QList<Played> steps;
    QList<Frame> frames;
    bool readsBack = false;
    QList<Refusal> refusals; ///< Of calls other than draws.
    QList<Remark> slips;     ///< Calls that do not do what they seem to.
    QStringList unsupported; ///< Each as the words after "The page uses".

private:
    calls::GlState m_gl;

public:
    Programs programs;
    Buffers buffers;
    Textures textures;

private:
    void apply(const Entry& entry);
    void applyToState(const Entry& entry);
    void refuse(const Entry& entry);
    void complain(const QString& what);
    void add(const Entry& entry, const LoggedStep& logged, const QList<Uniform>& uniforms = {});
    void addDraw(const Entry& entry);
    void addClear(const Entry& entry);
    void addCopy(const Entry& entry);
    void noteInputs(LoggedStep& logged, QList<Uniform>& uniforms);
    std::optional<PixelRect> scissor() const { return m_gl.scissorTest ? m_gl.fixed.scissor : std::nullopt; }

    const PageFolder& m_folder;
    ConstantNames m_names;

    QStringList m_scripts;
    std::optional<QString> m_resized; ///< The script that did so since the last step on the canvas.
    bool m_preserves = false;
    bool m_isBlank = true;
    bool m_discards = false;
};

} // namespace shaderscope::capture
