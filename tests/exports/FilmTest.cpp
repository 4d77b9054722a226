// Pictures, sequences and video, through the real program.
#include "Harness.h"
#include "Program.h"
#include "Toys.h"

#include <QDir>
#include <QImageReader>
#include <QTest>

using namespace shaderscope;
using namespace shaderscope::test;

class FilmTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    Ran render(const QString& arguments, const QStringList& variables = {})
    {
        return runProgram(("render " + arguments).split(' '), m_folder.path(), variables);
    }
    QColor colorIn(const QString& name) { return QImage(m_folder.path(name)).pixelColor(1, 1); }
    QStringList filesLike(const QString& pattern)
    {
        return QDir(m_folder.path()).entryList({pattern}, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void initTestCase()
    {
        m_folder.write("count.json", jsonOf(countingToy()));
        m_folder.write("fade.glsl", imageCode("iTime, 0.6, 0.2, 1").toUtf8());
    }

    void aPictureIsOfTheLastFrameOrOfATarget()
    {
        QCOMPARE(render("count.json --frames 5 --size 8x8 -o last.png").status, 0);
        QCOMPARE(colorIn("last.png"), QColor(5, 10, 77));
        const Ran pixel = runProgram({"pixel", "count.json", "--frames", "5", "--target", "Buffer B", "--at", "1,1"},
                                     m_folder.path());
        VERIFY_CONTAINS(pixel.out, "is (10, 10, 10, 10)");
        VERIFY_CONTAINS(pixel.out, "8, 8, 8, 8");
        const Ran trace =
            runProgram({"trace", "count.json", "--frames", "5", "--draw", "0", "--at", "1,1"}, m_folder.path());
        VERIFY_CONTAINS(trace.out, "count.json[Buffer A]:2:");
        VERIFY_CONTAINS(trace.out, "c = (5, 5, 5, 5)");
        VERIFY_CONTAINS(render("count.json --target nope -o last.png").err, "The targets are: Buffer A, Buffer B");
    }

    void aSequenceHasEveryFrameAtItsFixedTime()
    {
        QCOMPARE(render("fade.glsl --time 0.2 --fps 5 --frames 3 --size 8x8 -o s-##.png").status, 0);
        QCOMPARE(filesLike("s-*"), (QStringList{"s-00.png", "s-01.png", "s-02.png"}));
        QCOMPARE(colorIn("s-02.png"), QColor(153, 153, 51));
        QCOMPARE(render("count.json --frames 3 --size 8x8 -o c%03d.png").status, 0);
        QCOMPARE(colorIn("c001.png"), QColor(2, 4, 77));
    }

    void onlyANumberJustBeforeTheEndingMakesASequence()
    {
        QCOMPARE(render("fade.glsl --frames 2 --size 8x8 -o n#12%done.png").status, 0);
        QCOMPARE(filesLike("n*"), QStringList{"n#12%done.png"});
    }

    void aFastGifKeepsItsLength()
    {
        QCOMPARE(render("fade.glsl --fps 100 --frames 20 --size 8x8 -o fast.gif").status, 0);
        QImageReader reader(m_folder.path("fast.gif"));
        QCOMPARE(reader.imageCount(), 10);
        QVERIFY(!reader.read().isNull());
        QCOMPARE(reader.nextImageDelay(), 20);
    }

    void targetsPastTheLimitAreRefusedBeforeTheyAreMade()
    {
        VERIFY_CONTAINS(render("count.json --size 16384x16384 -o huge.png").err, "its targets need 16384 MiB");
    }

    void bytesThatASessionReadsFromElsewhereAreListed()
    {
        m_folder.write("far.shaderscope",
                       R"({"shaderscope": 1, "buffers": [{"name": "b", "data": {"bytesFrom": "fade.glsl"}}]})");
        VERIFY_CONTAINS(runProgram({"convert", "far.shaderscope", "-o", "all.shaderscope"}, m_folder.path()).err,
                        "Took in " + m_folder.path("fade.glsl"));
    }

    void aVideoDecodesToTheFramesThatWereDrawn()
    {
        for (const QString suffix : {"mp4", "webm", "gif"}) {
            const Ran ran = render("fade.glsl --fps 5 --frames 4 --size 33x17 -o -v." + suffix);
            QVERIFY2(ran.status == 0, qPrintable(ran.err));
            QCOMPARE(QProcess::execute("ffmpeg", {"-loglevel", "error", "-i", m_folder.path("-v." + suffix), "-vsync",
                                                  "0", m_folder.path(suffix + "%d.png")}),
                     0);
            QCOMPARE(filesLike(suffix + "*.png").size(), 4);
            const QColor last = colorIn(suffix + "4.png");
            QVERIFY2(std::max({std::abs(last.red() - 153), std::abs(last.green() - 153), std::abs(last.blue() - 51)}) <=
                         4,
                     qPrintable(last.name()));
        }
    }

    void aFailureLeavesTheOldFileAndNothingElse()
    {
        m_folder.write("old.mp4", "old");
        const Ran missing = render("fade.glsl -o old.mp4", {"PATH=/nowhere"});
        QCOMPARE(missing.status, 2);
        VERIFY_CONTAINS(missing.err, "apt install ffmpeg");
        m_folder.write(
            "late.glsl",
            "void mainImage(out vec4 c, vec2 p) { c = vec4(0); while (iFrame == 2 && c.x < 1.) c.x *= p.x; }");
        QCOMPARE(render("late.glsl --frames 4 --size 8x8 -o old.mp4").status, 1);
        QCOMPARE(render("late.glsl --frames 4 --size 8x8 -o late#.png").status, 1);
        QCOMPARE(m_folder.read("old.mp4"), "old");
        QCOMPARE(filesLike("late?.png") + filesLike(".*"), QStringList());
    }

    void aPictureTooLargeForOnePieceHasTheRightCoordinatesInEveryBand()
    {
        m_folder.write(
            "big.frag",
            "varying vec2 uv; uniform vec2 u_resolution;\nvoid main() { gl_FragColor = vec4(floor(gl_FragCoord.y / "
            "16.0) / 255.0, floor(uv.y * u_resolution.y / 16.0) / 255.0, 0, 1); }");
        QCOMPARE(render("big.frag --size 16384x2500 -o big.png").status, 0);
        QImageReader::setAllocationLimit(0);
        const QImage image(m_folder.path("big.png"));
        QCOMPARE(image.size(), QSize(16384, 2500));
        for (int y = 0; y < image.height(); ++y)
            QCOMPARE(image.pixelColor(16383, image.height() - 1 - y), QColor(y / 16, y / 16, 0));
    }

    void convertListsWhatItTakesIn()
    {
        const QString included = m_folder.write("lib.glsl", "const float k = 1.;");
        m_folder.write("uses.glsl", "#include \"lib.glsl\"\n" + imageCode("k").toUtf8());
        for (const char* output : {"out.html", "out.shaderscope"}) {
            const Ran ran = runProgram({"convert", "uses.glsl", "-o", output}, m_folder.path());
            QCOMPARE(ran.err, "Took in " + QFileInfo(included).canonicalFilePath() + '\n');
            QVERIFY(m_folder.read(output).contains("const float k = 1.;"));
        }
    }
};

SHADERSCOPE_TEST(FilmTest);
#include "FilmTest.moc"
