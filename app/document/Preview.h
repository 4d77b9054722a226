// Keeps a picture of a document up to date: session, to scene on a worker, to frames on the render thread.
// Nothing here waits for either of them.
#pragma once

#include "Document.h"
#include "Inspector.h"
#include "Playback.h"
#include "SceneBuilder.h"

namespace shaderscope {

enum class CompileMode { AsYouType, OnSave, OnRequest };

class Preview : public QObject {
    Q_OBJECT

public:
    Preview(const Document& document, std::unique_ptr<RenderThread> thread);

    RenderThread& renderThread() { return *m_thread; }
    Playback& playback() { return m_playback; }

    /// Null until the document's first is built.
    const ScenePtr& scene() const { return m_scene; }
    /// The scene's, the driver's and those from evidence, the gravest first. A puzzle's are left out while they are
    /// folded.
    Findings findings() const;
    bool hasFoldedFindings() const { return findings().size() < allFindings().size(); }
    void unfoldFindings();
    /// Looks for the findings again, also where that takes long: for the line of a NaN in a large shader.
    void diagnoseThoroughly();
    /// For a preview whose findings nobody sees.
    void stopDiagnosing() { m_diagnosing.reset(); }
    const std::optional<FrameInfo>& lastFrame() const { return m_lastFrame; }
    /// Those of the last frame; before there is one, those that it would get.
    FrameInputs inputs() const;
    /// Whether the picture is from before the errors that there are now.
    bool isStale() const;

    void setCompileMode(CompileMode mode);
    /// Whether there is text that the mode has kept from the compiler.
    bool hasPendingText() const { return m_pendingText; }
    void compileNow();

    /// Prepares for an edit of numbers that gives this session, so that it and others like it need no compile.
    void anticipate(const Session& session);
    /// Now, or once the picture is no stand-in for the exact one.
    void whenExact(QObject* receiver, const std::function<void()>& use);

    /// Pauses, and neither compiles nor draws until Play: the document may be what brought the last run down.
    void hold();
    bool isHeld() const { return m_held; }

    /// In device pixels. Empty while the viewport is hidden.
    void setPanelSize(QSize size);
    void setMouse(QPointF position, bool down);
    /// By JavaScript's key code.
    void setKey(int code, bool down);
    void releaseKeys();
    /// Chooses the picture that the viewport shows and the inspectors look at.
    void show(const Output& output);
    /// Makes every canvas fill the panel.
    void setAlwaysFill(bool fill) { m_alwaysFill = fill; }

signals:
    /// The scene, the findings, or what holds them back.
    void changed();
    void sceneChanged();
    void frameDrawn();
    void shownChanged();

private:
    void onDocumentChanged(Document::Cause cause);
    Findings allFindings() const;
    RenderThread::Inspection diagnosis();
    void build();
    void onScene(const ScenePtr& scene);
    void onFrame(const FrameInfo& info);
    bool isMoving() const;
    void sendInputs();
    void sendControls();
    bool endPresses();
    void scheduleFrame();

    const Document& m_document;
    std::unique_ptr<RenderThread> m_thread;
    Playback m_playback;
    FrameInputs m_inputs;
    ScenePtr m_scene;
    std::optional<FrameInfo> m_lastFrame;
    Findings m_evidence; ///< They stay until the next are found, so that the list does not flicker.
    ScenePtr m_diagnosed;
    ScenePtr m_thorough; ///< The one for which the user has asked.
    bool m_unfolded = false;
    Session m_compiled; ///< With the texts that the scene is built from.
    CompileMode m_mode = CompileMode::AsYouType;
    bool m_pendingText = false;
    bool m_held = false;
    bool m_alwaysFill = false;
    bool m_awaitingFrame = false;
    int m_opened = 0; ///< Counts documents, so that a late result of the last one is dropped.
    QTimer m_nextFrame;
    QElapsedTimer m_sinceAdvance;

    std::optional<Inspector> m_diagnosing;

    struct Worker {
        SceneBuilder builder;
        int opened = 0;
    } m_worker;
    LatestJob m_building;
};

} // namespace shaderscope
