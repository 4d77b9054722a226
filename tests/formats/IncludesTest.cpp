#include "Files.h"
#include "Folders.h"
#include "FrameViews.h"
#include "Harness.h"
#include "Open.h"
#include "Painter.h"
#include "Tracer.h"

#include <QDir>
#include <QTest>

using namespace shaderscope;
using namespace shaderscope::test;

class IncludesTest : public QObject {
    Q_OBJECT

    Painter m_painter;

    /// The first file is the shader.
    static Session opened(const Folder& folder, const QList<std::pair<QString, QByteArray>>& files)
    {
        for (const auto& [name, bytes] : files) {
            QDir().mkpath(QFileInfo(folder.path(name)).path());
            folder.write(name, bytes);
        }
        Session session = openSources({folder.path(files.first().first)}).value().session;
        session.canvas.width = session.canvas.height = 16;
        return session;
    }

    static QByteArray mainWith(const QByteArray& head, const QByteArray& red)
    {
        return head + "\nvoid main() { gl_FragColor = vec4(" + red + ", 0, 0, 1); }\n";
    }

    QString firstError(const QList<std::pair<QString, QByteArray>>& files)
    {
        const Finding finding = m_painter.check(opened(Folder(), files)).value(0);
        return fill("%1:%2:%3 %4", finding.place.include, finding.place.line, finding.place.column, finding.message);
    }

private slots:
    void eachFileComesInOnceFromBesideItsIncluder()
    {
        const Session session =
            opened(Folder(),
                   {{"a.frag",
                     mainWith("#include \"lib/b.glsl\" // note\n  #  include <lib/deep/c.glsl>\n// #include \"none\"",
                              "b() + c()")},
                    {"lib/b.glsl", "\xef\xbb\xbf#include \"deep/../deep/c.glsl\"\r\nfloat b() { return 3.0 * c(); }"},
                    {"lib/deep/c.glsl", "#pragma once\nfloat c() { return 0.1; }\n"}});
        QCOMPARE(m_painter.paint(session).at(), "102 0 0 255");
        QCOMPARE(session.includes.size(), 2);
        const Session mailed = readSession(writeSession(session), "/nowhere").value().session;
        QCOMPARE(m_painter.paint(mailed).at(), "102 0 0 255");
    }

    void aLibraryForDesktopGlslDrawsAndANoteSaysSo()
    {
        const QByteArray library = "float sum(int n) { float s = 0; while (n-- > 0) s += 0.1; return s; }";
        const Session session =
            opened(Folder(), {{"a.frag", mainWith("#include \"b.glsl\"", "sum(4)")}, {"b.glsl", library}});
        QCOMPARE(m_painter.paint(session).at(), "102 0 0 255");
        QCOMPARE(summaryOf(m_painter.check(session), Severity::Note), "note desktop-only");
        VERIFY_CONTAINS(firstError({{"a.frag", mainWith("#include \"b.glsl\"", "nope")}, {"b.glsl", library}}),
                        "'nope'");
        VERIFY_CONTAINS(firstError({{"a.frag", mainWith(library, "sum(4)")}}), "convert");
        QCOMPARE(m_painter.paint(opened(Folder(), {{"a.frag", mainWith("#version 120\n" + library, "sum(4)")}})).at(),
                 "102 0 0 255");
    }

    void twoFilesOfOneNameStayApartAndOneFileOfTwoNamesComesOnce()
    {
        const Folder folder;
        saveFolders(FolderKind::Includes, {folder.path("shared")});
        const Session session =
            opened(folder, {{"p/a.frag", mainWith("#include \"lib/util.glsl\" /* one\ntwo */\n#include \"lib/b.glsl\"",
                                                  "mine() + theirs()")},
                            {"p/lib/util.glsl", "float mine() { return 0.1; }"},
                            {"shared/lib/b.glsl", "#include \"util.glsl\"\n#include \"../../p/lib/util.glsl\""},
                            {"shared/lib/util.glsl", "float theirs() { return 0.3; }"}});
        saveFolders(FolderKind::Includes, {});
        QCOMPARE(m_painter.paint(session).at(), "102 0 0 255");
        QCOMPARE(m_painter.paint(readSession(writeSession(session), "/nowhere").value().session).at(), "102 0 0 255");
    }

    void conditionsDecideWhatComesIn()
    {
        const std::pair<QString, QByteArray> half{"b.glsl", "float b() { return 0.2; }"};
        for (const char* head : {"#if 0\n#include \"b.glsl\"\n#include \"missing\"\n#endif\n#include \"b.glsl\"",
                                 "#if 1\n#include \"b.glsl\"\n#endif\n#include \"b.glsl\"",
                                 "#ifdef NO\n#include \"b.glsl\"\n#else\n#include \"b.glsl\"\n#endif"})
            QCOMPARE(m_painter.paint(opened(Folder(), {{"a.frag", mainWith(head, "b()")}, half})).at(), "51 0 0 255");
    }

    void anIncludeFolderComesAfterTheFilesOwn()
    {
        const Folder library;
        library.write("b.glsl", "float b() { return 0.2; }");
        saveFolders(FolderKind::Includes, {library.path()});
        const auto restore = qScopeGuard([] { saveFolders(FolderKind::Includes, {}); });
        const QByteArray shader = mainWith("#include \"b.glsl\"", "b()");
        QCOMPARE(m_painter.paint(opened(Folder(), {{"a.frag", shader}})).at(), "51 0 0 255");
        QCOMPARE(m_painter.paint(opened(Folder(), {{"a.frag", shader}, {"b.glsl", "float b() { return 0.4; }"}})).at(),
                 "102 0 0 255");
    }

    void twoShadersKeepTheirOwnFilesOfOneName()
    {
        const Folder one;
        const Folder other;
        one.write("k.glsl", "const float k = 1.0;");
        other.write("k.glsl", "const float k = 0.4;");
        const QStringList pair{one.write("a.vert", "#include \"k.glsl\"\nattribute vec3 position; void main() { "
                                                   "gl_Position = vec4(position.xy * k, 0, 1); }"),
                               other.write("a.frag", mainWith("precision highp float;\n#include \"k.glsl\"", "k"))};
        const Session mailed = readSession(writeSession(openSources(pair)->session), "/nowhere").value().session;
        QCOMPARE(m_painter.paint(mailed).at(1, 1), "102 0 0 255");
    }

    void errorsAreInTheRightFileAndLine()
    {
        const QByteArray shader = "\n#include \"b.glsl\"\n\nvoid main() { gl_FragColor = nope; }";
        VERIFY_CONTAINS(firstError({{"a.frag", shader}, {"b.glsl", "\n\n  float b() { return x; }\n"}}),
                        "b.glsl:3:22 'x'");
        VERIFY_CONTAINS(firstError({{"a.frag", shader}, {"b.glsl", "\n\n\n\n\n"}}), ":4:30 'nope'");
        VERIFY_CONTAINS(firstError({{"a.frag", shader}, {"b.glsl", "float a = 1.0\nfloat c;"}}), "end of line 1");
        VERIFY_CONTAINS(firstError({{"a.frag", shader}}), ":2:1 \"b.glsl\" is neither beside");
    }

    void aCycleIsNamedUnlessGuardsEndIt()
    {
        const std::pair<QString, QByteArray> shader{"a.frag", mainWith("#include \"b.glsl\"", "1")};
        const std::pair<QString, QByteArray> back{"c.glsl", "\n#include \"b.glsl\""};
        QCOMPARE(firstError({shader, {"b.glsl", "#include \"c.glsl\""}, back}),
                 "c.glsl:2:1 These files include each other in a cycle: b.glsl → c.glsl → b.glsl.");
        QCOMPARE(m_painter
                     .paint(opened(Folder(),
                                   {shader, {"b.glsl", "#ifndef B\n#define B\n#include \"c.glsl\"\n#endif"}, back}))
                     .at(),
                 "255 0 0 255");
    }

    void theDebuggerAndTheGuardNameIncludedLines()
    {
        const QByteArray library = "\nfloat b(float x) {\n  float twice = 2.0 * x;\n  return twice;\n}";
        const Session session =
            opened(Folder(), {{"a.frag", mainWith("#include \"b.glsl\"", "b(gl_FragCoord.x)")}, {"b.glsl", library}});
        m_painter.inspect(session, [&](const Subject& subject) {
            const TracePtr trace = traceFragment(subject, fragmentAt(subject, {3, 3}).value(), {3, 3}).value();
            QStringList lines;
            for (const int event : trace->steps()) {
                if (trace->siteOf(event).kind == glsl::Site::Kind::Assign)
                    lines << fill("%1:%2 %3", trace->placeOf(event).include, trace->placeOf(event).line,
                                  stepText(*trace, event));
            }
            QCOMPARE(lines, (QStringList{"b.glsl:3 twice = 7", ":2 gl_FragColor = (7, 0, 0, 1)"}));
            const Probe probe{{.include = "b.glsl"}, int(library.indexOf("twice"))};
            QCOMPARE(viewOf(subject, {FrameView::Kind::Probe, {}, probe})->image.at({3, 3}), Numbers{7});
        });
        const Session endless = opened(
            Folder(), {{"a.frag", "#version 300 es\n#include \"b.glsl\"\nout vec4 c; void main() { c = vec4(b()); }"},
                       {"b.glsl", "float b() { float x;\n\nwhile (x < 1.0) x *= gl_FragCoord.x; return x; }"}});
        const Finding runaway = gravestFirst(m_painter.paint(endless).findings).value(0);
        QCOMPARE(fill("%1 %2:%3", runaway.id, runaway.place.include, runaway.place.line), "runaway-loop b.glsl:3");
    }
};

SHADERSCOPE_TEST(IncludesTest);
#include "IncludesTest.moc"
