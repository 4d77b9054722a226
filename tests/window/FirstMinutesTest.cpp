#include "Dock.h"
#include "Examples.h"
#include "Harness.h"
#include "Languages.h"
#include "Lessons.h"
#include "Theme.h"
#include "WindowDriver.h"

#include <QAccessible>
#include <QDialog>
#include <QListWidget>
#include <QMenuBar>
#include <QSettings>
#include <QTextDocumentFragment>
#include <QTranslator>

using namespace shaderscope;
using namespace shaderscope::test;

class FirstMinutesTest : public QObject {
    Q_OBJECT

    static void collect(const QList<QAction*>& actions, QSet<QAction*>& found)
    {
        for (QAction* action : actions) {
            found.insert(action);
            if (QMenu* menu = action->menu()) {
                emit menu->aboutToShow();
                collect(menu->actions(), found);
            }
        }
    }

private slots:
    void theGalleryDrawsEachExampleAndOpensOne()
    {
        const WindowDriver app(QStringList{"example:raymarcher"});
        QVERIFY(!app.find<QFrame>("lesson")->isVisible());
        QTimer watch;
        connect(&watch, &QTimer::timeout, [&] {
            auto* list = app.find<QListWidget>("gallery");
            const auto middleOf = [&](int row) {
                return list->item(row)->icon().pixmap(list->iconSize()).toImage().pixelColor(88, 70);
            };
            if (list && middleOf(0) == Qt::red && middleOf(int(exampleNames().size()) - 1) != currentTheme().backdrop) {
                QTest::keyClick(list, Qt::Key_Right);
                QTest::keyClick(list, Qt::Key_Return);
            }
        });
        watch.start(50);
        app.press("Ctrl+Shift+X");
        QTRY_COMPARE(app.document().state().example, "varyings");
        QVERIFY(app.find<QFrame>("lesson")->isVisible());
    }

    void eachStepOfALessonShowsWhatItIsAbout()
    {
        int lessons = 0;
        for (const QString& name : exampleNames()) {
            const QList<LessonStep> steps = lessonOf(name);
            if (steps.isEmpty())
                continue;
            ++lessons;
            const WindowDriver app(QStringList{"example:" + name});
            for (const LessonStep& step : steps.mid(1)) {
                app.press("Alt+.");
                QCOMPARE(QTextDocumentFragment::fromHtml(app.find<QLabel>("lessonText")->text()).toPlainText(),
                         QString(step.text).remove('`'));
                QVERIFY(step.field.path.isEmpty() || readField(app.document().session(), step.field));
                QVERIFY(step.field.object.index < objectNames(app.document().session(), step.field.object.kind).size());
                if (!step.field.path.isEmpty())
                    QTRY_VERIFY2(!app.visible<QWidget>(step.field.path)->visibleRegion().isEmpty(),
                                 qPrintable(step.field.path));
                if (step.code.isEmpty())
                    QTRY_VERIFY2(app.find<Dock>(step.dock)->isInView(), qPrintable(step.dock));
                else
                    QCOMPARE(app.editor()->source().mid(app.editor()->textCursor().anchor(), step.code.size()),
                             step.code);
            }
            QVERIFY(app.window->height() <= 768);
        }
        QCOMPARE(lessons, 6);
    }

    void everyControlHasANameAndEveryActionAMenuEntry()
    {
        QStringList faults;
        for (const char* example : {"example:shadow-mapping", "example:raymarcher"}) {
            const WindowDriver app(QStringList{example});
            app.press("Ctrl+T,Ctrl+H");
            for (const Dock* dock : app.window->findChildren<Dock*>()) {
                app.raise(dock->objectName());
                QTest::qWait(250);
                QSet<QAction*> inMenus;
                collect(app.window->menuBar()->actions(), inMenus);
                for (QAction* action :
                     dock->findChildren<QAction*>() + app.window->centralWidget()->findChildren<QAction*>()) {
                    if (!action->shortcut().isEmpty() && !inMenus.contains(action))
                        faults << "No menu entry: " + action->text();
                }
                for (QWidget* widget : app.window->findChildren<QWidget*>()) {
                    const QAccessibleInterface* told = QAccessible::queryAccessibleInterface(widget);
                    if (widget->isVisible() && widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy() &&
                        widget->accessibleName().isEmpty() && told->text(QAccessible::Name).isEmpty())
                        faults << fill("No name: %1 %2 in %3", widget->metaObject()->className(), widget->objectName(),
                                       widget->parent()->metaObject()->className());
                }
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void eachLanguageReachesMenusLessonsAndFindings_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages().mid(1))
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void eachLanguageReachesMenusLessonsAndFindings()
    {
        QFETCH(const QString, code);
        const auto texts = [] {
            const WindowDriver app(QStringList{"example:hello-triangle"});
            app.retype("1.0, 0.0", "1.0 * 2, 0.0");
            const Preview& preview = app.window->preview();
            const bool hasFix = QTest::qWaitFor(
                [&] { return preview.findings().value(0).message.contains("float(n)") && preview.findings()[0].fix; });
            return QStringList{app.window->menuBar()->actions()[0]->text(), app.find<QLabel>("lessonText")->text(),
                               app.window->windowTitle(), hasFix ? preview.findings()[0].message : QString(),
                               app.find<Dock>("timingDock")->windowTitle()};
        };
        const QStringList english = texts();
        QSettings().setValue(languageKey, code);
        QCOMPARE(chosenLanguage(), code);
        installLanguage(code);
        const QStringList translated = texts();
        qDeleteAll(qApp->findChildren<QTranslator*>());
        for (qsizetype i = 0; i < english.size(); ++i)
            QVERIFY2(!translated[i].isEmpty() && translated[i] != english[i], qPrintable(english[i]));
    }
};

SHADERSCOPE_TEST(FirstMinutesTest);
#include "FirstMinutesTest.moc"
