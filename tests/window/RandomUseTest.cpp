// SHADERSCOPE_ACTIONS sets how many actions it takes, and SHADERSCOPE_SEED their seed.
#include "Controls.h"
#include "Harness.h"
#include "HeapSize.h"
#include "WindowDriver.h"

#include <QDialog>
#include <QMenuBar>
#include <QRandomGenerator>

#include <QDrag>
#include <QOpenGLFunctions>

using namespace shaderscope;
using namespace shaderscope::test;

class RandomUseTest : public QObject {
    Q_OBJECT

    QRandomGenerator m_random;

    int below(qsizetype count) { return m_random.bounded(int(count)); }

    /// All but those that open or save a document, or change the settings.
    static void collect(QMenu* menu, QList<QPointer<QAction>>& found)
    {
        emit menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (QRegularExpression("File|Help|Theme|Language|Compile|Full Screen|Undock")
                    .match(action->iconText())
                    .hasMatch())
                continue;
            if (action->menu())
                collect(action->menu(), found);
            else if (action->isEnabled() && !action->isSeparator())
                found.append(action);
        }
    }

    void useMenu(const WindowDriver& app)
    {
        QList<QPointer<QAction>> actions;
        const QList<QAction*> menus = app.window->menuBar()->actions();
        collect(menus[1 + below(menus.size() - 2)]->menu(), actions);
        actions[below(actions.size())]->trigger();
    }

    void useWidget(const WindowDriver& app)
    {
        QList<QWidget*> widgets = app.window->findChildren<QWidget*>();
        widgets.removeIf([&](const QWidget* widget) {
            return widget->visibleRegion().isEmpty() || widget->window() != app.window.get() || !widget->isEnabled() ||
                   widget->focusPolicy() == Qt::NoFocus || widget->objectName() == "undock" ||
                   widget->toolTip().contains("Full Screen") || app.find<QFrame>("lesson")->isAncestorOf(widget);
        });
        const QPointer<QWidget> widget = widgets[below(widgets.size())];
        const QRect area = widget->visibleRegion().boundingRect();
        const QPoint point =
            widget->mapTo(app.window.get(), area.topLeft() + QPoint(below(area.width()), below(area.height())));
        const QPoint end = point + (below(3) ? QPoint() : QPoint(below(80) - 40, below(20) - 10));
        const Qt::KeyboardModifiers keys = below(4) ? Qt::NoModifier : Qt::ControlModifier;
        QTest::mousePress(app.window->windowHandle(), Qt::LeftButton, keys, point);
        QTest::mouseMove(app.window->windowHandle(), end);
        QTest::mouseRelease(app.window->windowHandle(), Qt::LeftButton, keys, end);
    }

    void useKeys(const WindowDriver& app)
    {
        const char* keys[] = {"1",   "0",      "7",      "-",      ".",      "X",     "Backspace",
                              "Del", "Return", "Down",   "Up",     "Left",   "Right", "Shift+Down",
                              "End", "Ctrl+Z", "Ctrl+Z", "Ctrl+C", "Ctrl+V", "Esc"};
        for (int count = 1 + below(3); count > 0; --count)
            QTest::keySequence(app.window->windowHandle(), QKeySequence(keys[below(std::size(keys))]));
    }

    /// Takes an entry of a menu, and turns down any other question.
    void answer()
    {
        QDrag::cancel();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (menu && !menu->actions().isEmpty() && below(2)) {
            menu->setActiveAction(menu->actions()[below(menu->actions().size())]);
            QTest::keyClick(menu, Qt::Key_Return);
        } else if (QWidget* popup = QApplication::activePopupWidget()) {
            QTest::keyClick(popup, Qt::Key_Down);
            QTest::keyClick(popup, Qt::Key_Escape);
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
        }
    }

    /// The textures, buffers, shaders and programs of all the contexts that share with the current one.
    static int countGlObjects()
    {
        QOpenGLFunctions* gl = QOpenGLContext::currentContext()->functions();
        int count = 0;
        for (GLuint name = 1; name < 1'000'000; ++name)
            count += gl->glIsTexture(name) + gl->glIsBuffer(name) + gl->glIsShader(name) + gl->glIsProgram(name);
        return count;
    }

    struct Footprint {
        double mebibytes;
        int glObjects;
        qsizetype qtObjects;
    };

    /// With the first session on screen again, and no history.
    static Footprint footprintOf(const WindowDriver& app)
    {
        app.document().undoStack().clear();
        app.find<QAction>("writeLayout")->trigger();
        app.window->preview().playback().setPlaying(true);
        QTest::qWait(1500);
        int objects = -1;
        app.window->preview().renderThread().inspect(
            app.window.get(), [&](gl::Lab&) { return [&, count = countGlObjects()] { objects = count; }; });
        if (!QTest::qWaitFor([&] { return objects >= 0; }, 60'000))
            qFatal("The render thread does not answer");
        return {heapMebibytes(), objects, app.window->findChildren<QObject*>().size()};
    }

private slots:
    void anyUseCanBeUndoneAndLeavesNothingBehind()
    {
        constexpr int actionsPerRound = 250;
        const int rounds = std::max(qEnvironmentVariableIntValue("SHADERSCOPE_ACTIONS") / actionsPerRound, 2);
        m_random.seed(qEnvironmentVariableIntValue("SHADERSCOPE_SEED"));
        const WindowDriver app(QStringList{"example:textured-cube"});
        const Session first = app.document().session();
        QTimer answering;
        connect(&answering, &QTimer::timeout, this, &RandomUseTest::answer,
                Qt::QueuedConnection); // An answer may bring up a question.
        answering.start(15);
        QList<Footprint> footprints;
        int steps = 0;
        for (int round = 0; round < rounds; ++round) {
            for (int action = 0; action < actionsPerRound; ++action) {
                if (!app.window->isActiveWindow())
                    app.window->activateWindow();
                (this->*std::array{&RandomUseTest::useMenu, &RandomUseTest::useWidget,
                                   &RandomUseTest::useKeys}[below(3)])(app);
                QTest::qWait(1);
                QTRY_VERIFY(!QApplication::activePopupWidget() && !QApplication::activeModalWidget());
            }
            commitTyping();
            steps += app.document().undoStack().index();
            while (app.document().undoStack().canUndo())
                app.document().undoStack().undo();
            QVERIFY(app.document().session() == first);
            footprints.append(footprintOf(app));
            const auto [mebibytes, glObjects, qtObjects] = footprints.last();
            qInfo("Round %d: %.1f MiB, %d GL objects, %lld Qt objects", round, mebibytes, glObjects, qtObjects);
        }
        QVERIFY(steps > 5 * rounds);
        // Panels and caches take some thousands of actions to fill, so a long run holds its second half against its
        // first.
        if (rounds < 20)
            return;
        const auto peak = [&](qsizetype from, qsizetype count, auto member) {
            return std::ranges::max(footprints.mid(from, count), {}, member).*member;
        };
        QVERIFY(peak(rounds / 2, -1, &Footprint::mebibytes) < peak(0, rounds / 2, &Footprint::mebibytes) + 32);
        QVERIFY(peak(rounds / 2, -1, &Footprint::glObjects) < peak(0, rounds / 2, &Footprint::glObjects) + 16);
        // A hidden panel keeps the controls of what it last showed, so the fewest of a quarter tell more than the most.
        const auto fewest = [&](int quarter) {
            return std::ranges::min(footprints.mid(quarter * rounds / 4, rounds / 4), {}, &Footprint::qtObjects)
                .qtObjects;
        };
        QVERIFY(fewest(3) < fewest(1) + 150);
    }
};

SHADERSCOPE_TEST(RandomUseTest);
#include "RandomUseTest.moc"
