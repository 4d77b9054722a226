// Times an error's mark in a long shader, and undo and recovery beside large buffers.
#include "Glslang.h"
#include "HeapSize.h"
#include "RecoveryRecord.h"
#include "Sessions.h"
#include "WindowBench.h"

#include <QTemporaryDir>
#include <QTest>

#include <cstdio>

using namespace shaderscope;

namespace {

double medianTime(const std::function<void()>& prepare, const std::function<void()>& run)
{
    QList<double> times;
    for (int round = 0; round < 15; ++round) {
        prepare();
        QElapsedTimer timer;
        timer.start();
        run();
        times.append(double(timer.nsecsElapsed()) * 1e-6);
    }
    return test::medianOf(times);
}

void printRow(const char* title, double ours, double baseline, double target)
{
    std::printf("| %s | %.2f | %.2f | %.2f | %g | %s |\n", title, ours, baseline, ours / baseline, target,
                ours <= target * baseline ? "met" : "missed");
}

void timeErrorMark()
{
    QString code;
    for (int i = 0; i < 500; ++i)
        code += fill("float wave%1(vec2 p) {\n  float d = length(p) * %1.5;\n  return sin(d);\n}\n", i);
    code = test::es3Fragment(code + "void main() { color = vec4(wave0(gl_FragCoord.xy)); } ");
    const test::WindowDriver app = test::windowOn(test::coveredBy(code));
    app.editor()->setFocus();
    app.press("Ctrl+End");
    const auto rest = [] { QTest::qWait(300); };
    const double repaint = test::untilShown(app, rest, [&](int) { app.type(" "); });
    const auto mend = [&] {
        app.press("Backspace");
        app.type(" ");
        rest();
    };
    const double marked = test::untilShown(
        app, mend, [&](int) { app.type(")"); },
        [&] { return app.editor()->findingOn(app.editor()->textCursor().block()) != nullptr; });
    const double parse =
        medianTime([] {},
                   [&] {
                       static_cast<void>(glsl::check({Stage::Fragment, glsl::Version::Es300, code.toLatin1() + ")"}));
                   });
    printRow("An error's mark in 2,000 lines, less one repaint; glslang's parse", marked - repaint, parse, 2);
}

struct Costs {
    double undo = 0;
    double undoKibibytes = 0;
    double recovery = 0;
};

Costs costsBeside(qsizetype bufferBytes)
{
    Session session = test::coveredBy(test::es3Fragment("void main() { color = vec4(1); } // "));
    session.buffers.append({"large", DataType::Float, Blob(QByteArray(bufferBytes, 1))});
    const test::WindowDriver app = test::windowOn(session);
    const auto edit = [&] {
        app.document().edit("Edit", [](Session& now) { now.programs[0].fragment.source += 'x'; });
        QTest::qWait(50);
    };
    Costs costs;
    QTest::qWait(1000);
    costs.undo = test::untilShown(app, edit, [&](int) { app.press("Ctrl+Z"); });
    const double before = test::heapMebibytes();
    constexpr int steps = 100;
    for (int step = 0; step < steps; ++step)
        edit();
    costs.undoKibibytes = (test::heapMebibytes() - before) * 1024 / steps;
    const QTemporaryDir folder;
    RecoveryRecord record(folder.filePath("record"));
    costs.recovery = medianTime(edit, [&] { QVERIFY(record.write(app.document().state())); });
    return costs;
}

} // namespace

void test::timeEditing()
{
    std::printf("| Median | Shaderscope | Baseline | Ratio | Target | |\n|---|--:|--:|--:|--:|---|\n");
    timeErrorMark();
    const Costs none = costsBeside(0);
    const Costs large = costsBeside(100'000'000);
    printRow("Undo beside 100 MB of buffers; beside none", large.undo, none.undo, 2);
    printRow("The same, KiB for each step", large.undoKibibytes, none.undoKibibytes, 2);
    printRow("A recovery save, the same", large.recovery, none.recovery, 2);
}
