#include "Harness.h"
#include "Painter.h"
#include "Sessions.h"

#include <epoxy/gl.h>

using namespace shaderscope;
using namespace shaderscope::test;

class ObjectCacheTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    static Session numbered(int number)
    {
        return coveredBy(es3Fragment(fill("void main() { color = vec4(%1) / 255.; }", number)));
    }

    static int programsAndShaders()
    {
        int count = 0;
        for (GLuint name = 1; name < 10'000; ++name)
            count += glIsProgram(name) + glIsShader(name);
        return count;
    }

    bool isKept(const Session& session, const QString& program = "program")
    {
        return m_painter.objects().has(*SceneBuilder().build(session)->programs.value(program));
    }

private slots:
    void editsLeaveOnlyTheRecentPrograms()
    {
        QList<int> counts;
        for (int edit = 0; edit < 80; ++edit) {
            QCOMPARE(m_painter.paint(numbered(edit)).at(), fill("%1 %1 %1 %1", edit));
            counts.append(programsAndShaders());
        }
        QCOMPARE(counts.last(), counts[39]);
        QVERIFY(counts.last() < 40);
        QVERIFY(isKept(numbered(60)));
        QVERIFY(!isKept(numbered(0)));
    }

    void aFrameOfManyProgramsKeepsThemThroughInspections()
    {
        Session session = numbered(0);
        for (int number = 100; number < 150; ++number) {
            Draw draw = firstDraw(session);
            draw.name = draw.program = QString::number(number);
            session.programs.emplaceBack(numbered(number).programs[0]).name = draw.program;
            session.steps.append(draw);
        }
        QCOMPARE(m_painter.paint(session).at(), "149 149 149 149");
        for (int number = 200; number < 230; ++number) {
            m_painter.inspect(numbered(number), [](const Subject& subject) { return subject.paint(); });
            m_painter.objects().sweepLightly();
        }
        QVERIFY(isKept(session, "100") && isKept(session, "149"));
    }
};

SHADERSCOPE_TEST(ObjectCacheTest);
#include "ObjectCacheTest.moc"
