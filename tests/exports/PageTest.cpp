// Exported pages in a real Chromium, beside our own pictures.
#include "Page.h"
#include "Examples.h"
#include "Harness.h"
#include "Open.h"
#include "Painter.h"
#include "PassSessions.h"
#include "Sessions.h"
#include "Toys.h"

#include <QProcess>
#include <QTest>

#include <unistd.h>

using namespace shaderscope;
using namespace shaderscope::test;

class PageTest : public QObject {
    Q_OBJECT

    using Sessions = QList<std::pair<QString, Session>>;
    static constexpr QSize cell{360, 240};
    static constexpr int frames = 4;

    Painter m_painter;

    /// One under the other. A browser keeps only 16 contexts.
    static QImage screenshotOf(const Sessions& sessions)
    {
        const Folder folder;
        QString sheet = "<body style='margin: 0'>";
        for (qsizetype i = 0; i < sessions.size(); ++i) {
            const Result<QByteArray> page = pageOf(sessions[i].second);
            folder.write(fill("%1.html", i), page ? *page : page.error().toUtf8());
            sheet += fill(
                "<iframe src='%1.html?time=2&frames=%2' width=%3 height=%4 style='border: 0; display: block'></iframe>",
                i, frames, cell.width(), cell.height());
        }
        QStringList arguments{
            "--headless",
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--hide-scrollbars",
            "--virtual-time-budget=20000",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--user-data-dir=" + folder.path("profile"),
            "--screenshot=" + folder.path("shot.png"),
            fill("--window-size=600,%1", cell.height() * (sessions.size() + 1)),
            QUrl::fromLocalFile(folder.write("sheet.html", sheet.toUtf8())).toString(QUrl::FullyEncoded)};
        if (geteuid() == 0)
            arguments.prepend("--no-sandbox");
        QProcess browser;
        browser.start("chromium", arguments);
        browser.waitForFinished(120'000);
        return QImage(folder.path("shot.png"));
    }

    void compareWithChromium(Sessions sessions)
    {
        for (auto& [name, session] : sessions) {
            session.canvas.width = cell.width();
            session.canvas.height = cell.height();
            session.credit.clear();
            // Where samples lie is each rasterizer's own choice, and a line is nothing but edge.
            session.canvas.antialias &= std::ranges::none_of(session.steps, [](const Step& step) {
                return std::holds_alternative<Draw>(step) && cornersOf(std::get<Draw>(step).mode) == 2;
            });
        }
        const QImage sheet = screenshotOf(sessions);
        QVERIFY2(!sheet.isNull(), "These tests need chromium on PATH.");
        QStringList differing;
        for (int i = 0; i < sessions.size(); ++i) {
            QImage ours;
            for (int frame = 0; frame < frames; ++frame)
                ours = m_painter.paint(sessions[i].second, FrameInputs{.time = 2 + frame / 60.0, .frame = frame}).image;
            if (const double share = agreement(sheet.copy({{0, i * cell.height()}, cell}), ours); share < 0.98)
                differing << fill("%1: %2", sessions[i].first, share);
        }
        QCOMPARE(differing.join(", "), "");
    }

private slots:
    void everyExampleDrawsTheSame()
    {
        Sessions sessions;
        for (const QString& name : exampleNames())
            sessions.append({name, openExample(name).value()});
        compareWithChromium(sessions.mid(0, 8));
        compareWithChromium(sessions.mid(8));
    }

    void everyKindOfPassDrawsTheSame() { compareWithChromium(passSessions()); }

    void importsDesktopShadersAndMovingUniformsDrawTheSame()
    {
        Session toy = openText(jsonOf(countingToy()))->session;
        toy.programs.last().fragment.source.replace("vec4(255", "vec4(10");
        const QJsonArray media{toyInput(0, "texture", "", "85a6d686.png"), toyInput(1, "keyboard", ""),
                               toyInput(2, "cubemap", "", "793a1056.png", false)};
        const QString reads = "texture(iChannel0, p / 80.).r, 0.5 + texture(iChannel1, p).r + iMouse.x, "
                              "texture(iChannel2, vec3(p, 99)).b, 1";
        Session desktop = coveredBy("#version 330\nuniform float half_ = 0.5; uniform float u_time; out vec4 c;\n"
                                    "void main() { float x = 1; c = vec4(x * half_, u_time / 4, 0, 1); } // </script>");
        Session stacked = coveredBy("precision highp float; uniform mat3 plane; uniform mat4 all; uniform vec2 pair;\n"
                                    "void main() { gl_FragColor = vec4(fract(plane * vec3(gl_FragCoord.xy, 1) + (all * "
                                    "vec4(0.1, 0.2, 0.3, 0.4)).xyz + pair.y), 1); }");
        using enum Operation;
        firstDraw(stacked).uniforms = {{"plane", TransformStack{{{PixelsToClip}, {Translate, {30, 10}, {5}}}, true}},
                                       {"all", TransformStack{{{Ortho, {-2, 3, -1, 4, 1, 5}},
                                                               {LookAt, {1, 2, 3, 0, 1, 0}},
                                                               {Scale, {2, 3, 4}},
                                                               {InverseTranspose},
                                                               {PixelsToClip, {3, 2}}}}},
                                       {"pair", Series{1, {{0, 0.1}, {0, 0.2}, {0, 0.6}}}}};
        Session odd = coveredBy(
            "precision highp float; uniform sampler2D s; void main() { gl_FragColor = texture2D(s, vec2(0)); }");
        odd.textures = {{.name = "ppm", .images = {{Blob("P3 1 1 255 200 100 50\n")}}}};
        firstDraw(odd).textures = {{0, "ppm"}};
        compareWithChromium({{"an image that no browser decodes", odd},
                             {"buffers", toy},
                             {"media", openText(jsonOf(toyOf({toyPass("image", imageCode(reads), media)})))->session},
                             {"desktop", desktop},
                             {"stacks", stacked}});
    }

    void itIsWebGl1WhereThatIsEnough()
    {
        QVERIFY(pageOf(openExample("textured-cube").value())->contains("getContext(\"webgl\""));
        QVERIFY(pageOf(openExample("image-processing").value())->contains("getContext(\"webgl\""));
        QVERIFY(pageOf(openExample("shadow-mapping").value())->contains("getContext(\"webgl2\""));
    }

    void usersTextStaysText()
    {
        Session session = coveredBy(es3Fragment("void main() { color = vec4(1); } // </script><script> ${a} `"));
        session.title = session.credit = "</title><script>%1";
        const QByteArray page = pageOf(session).value();
        QCOMPARE(page.count("</script>"), 1);
        QCOMPARE(page.count("&lt;/title&gt;&lt;script&gt;%1"), 2);
    }

    void whatNoBrowserCanDrawIsRefusedWithTheReason()
    {
        Session session = coveredBy("#version 330\nnoperspective in float v; out vec4 c; void main() { c = vec4(v); }");
        session.programs[0].vertex.source.replace("void main() {", "noperspective out float v; void main() { v = 1;");
        VERIFY_CONTAINS(pageOf(session).error(), "noperspective");
        VERIFY_CONTAINS(pageOf(coveredBy("void main() { nope; }")).error(), "'nope'");
    }
};

SHADERSCOPE_TEST(PageTest);
#include "PageTest.moc"
