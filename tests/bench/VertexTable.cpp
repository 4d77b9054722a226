// Times scrolling and editing the vertex table in the real window, with 100 rows and with a million.
#include "Sessions.h"
#include "WindowBench.h"

#include <QTableView>
#include <QTest>

#include <cstdio>

using namespace shaderscope;

namespace {

struct Times {
    double scroll = 0;
    double edit = 0;
};

Times measure(int rows)
{
    Session session = test::coveredBy(test::es3Fragment("void main() { color = vec4(1); }"));
    Numbers points;
    for (int i = 0; i < rows; ++i)
        points << std::sin(i * 0.37) << std::cos(i * 0.011) << double(i) / rows;
    session.canvas.fill = true;
    session.buffers[0].data = test::blobOf(DataType::Float, points);
    test::firstAttribute(session).size = 3;
    test::firstDraw(session).mode = Mode::Points;
    test::firstDraw(session).count = rows;

    const test::WindowDriver app = test::windowOn(session);
    app.press("Ctrl+2");
    app.raise("verticesDock");
    auto* table = app.visible<QTableView>("vertexTable");
    table->setFocus();
    if (!QTest::qWaitFor([&] { return table->model()->rowCount() == rows; }, 60'000))
        qFatal("The table never filled");
    table->setCurrentIndex(table->model()->index(rows / 2, 2));
    QTest::qWait(2000);
    return {test::untilShown(
                app, [] { QTest::qWait(150); },
                [&](int round) { QTest::keyClick(table, round % 4 < 2 ? Qt::Key_PageDown : Qt::Key_PageUp); }),
            test::untilShown(
                app, [] { QTest::qWait(700); },
                [&](int round) { table->model()->setData(table->currentIndex(), fill("0.%1, 0, 0", round + 11)); })};
}

} // namespace

void test::timeVertexTable()
{
    const Times small = measure(100);
    const Times large = measure(1'000'000);
    std::printf("| Vertex table | A million rows, ms | 100 rows, ms | Ratio | Target |\n|---|--:|--:|--:|--:|\n");
    for (const auto& [name, member] :
         {std::pair("Scroll a page", &Times::scroll), {"Edit a stored value", &Times::edit}})
        std::printf("| %s | %.1f | %.1f | %.2f | 2 |\n", name, large.*member, small.*member,
                    large.*member / small.*member);
}
