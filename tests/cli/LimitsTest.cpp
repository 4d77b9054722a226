#include "Harness.h"
#include "Program.h"

#include <QImage>

using namespace shaderscope::test;

class LimitsTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    static QByteArray session(const QByteArray& rest) { return R"({"shaderscope": 1, )" + rest + "}"; }
    static QByteArray shader(const QByteArray& head, const QByteArray& body)
    {
        return "precision highp float;\n" + head + "\nvoid main() { " + body + " }";
    }

    static QByteArray sampling(const QByteArray& textures)
    {
        return session(R"json("programs": [{"name": "p", "vertex": "void main() {}",
            "fragment": "uniform sampler2D s; void main() { gl_FragColor = texture2D(s, gl_FragCoord.xy); }"}],
            "steps": [{"draw": "d", "program": "p", "count": 3, "textures": [{"texture": "t"}]}], "textures": [)json" +
                       textures + "]");
    }

    static QByteArray doubling(const QByteArray& first, const QString& next)
    {
        QByteArray text = first;
        for (int i = 1; i <= 40; ++i)
            text += QString(next).replace('@', QString::number(i)).replace('$', QString::number(i - 1)).toLatin1();
        return text;
    }

private slots:
    void initTestCase()
    {
        for (int i = 0; i < 70; ++i)
            m_folder.write(QString("deep%1.glsl").arg(i), QString("#include \"deep%1.glsl\"\n").arg(i + 1).toLatin1());
        for (int i = 0; i < 40; ++i)
            m_folder.write(
                QString("twice%1.glsl").arg(i),
                i == 39 ? "" : QString("#if A\n#include \"twice%1.glsl\"\n#endif\n").arg(i + 1).repeated(2).toLatin1());
        for (const char* name : {"huge.shaderscope", "huge.obj", "huge.bin"})
            QVERIFY(QFile::resize(m_folder.write(name, {}), 5LL << 30));
        QVERIFY(QImage(20'000, 1, QImage::Format_Mono).save(m_folder.path("wide.png")));
    }

    void inputPastALimitIsRefusedInBoundedMemory_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& text, const char* message) {
            QTest::newRow(name) << name << text << message;
        };
        row("huge.shaderscope", {}, "limit of 1024 MiB");
        row("huge.obj", {}, "limit of 1024 MiB");
        row("long.frag", shader({}, QByteArray(5 << 20, ' ')), "limit of 4 MiB");
        row("buffer.shaderscope", session(R"("buffers": [{"name": "b", "data": {"bytesFrom": "huge.bin"}}])"),
            "limit of 1024 MiB");
        row("canvas.shaderscope", session(R"("canvas": {"width": 16385})"), "16384");
        row("image.shaderscope", sampling(R"({"name": "t", "images": [{"file": "wide.png"}]})"), "16384");
        row("volume.shaderscope", sampling(R"({"name": "t", "width": 16384, "height": 16384, "format": "RGBA32F"})"),
            "1024 MiB");
        QString large;
        for (int i = 0; i < 20; ++i)
            large += QString(R"({"name": "t%1", "width": 16384, "height": 8192}, )").arg(i);
        row("textures.shaderscope", sampling(large.toLatin1() + R"({"name": "t"})"), "2048 MiB");
        row("steps.shaderscope",
            session(R"("steps": [)" + QByteArray(R"({"clear": ""},)").repeated(100'000) + R"({"clear": ""}])"),
            "limit is 100000");
        row("nested.shaderscope", session(R"("title": )" + QByteArray(100'000, '[')), "nested");
        row("brackets.frag",
            shader({}, "gl_FragColor = vec4" + QByteArray(100'000, '(') + "1" + QByteArray(100'000, ')') + ";"),
            "limit");
        row("braces.frag", shader({}, QByteArray(100'000, '{') + QByteArray(100'000, '}')), "limit");
        row("conditions.frag", shader({}, QByteArray("if (true) ").repeated(100'000) + ";"), "limit");
        row("sum.frag", shader({}, "gl_FragColor.x = 0." + QByteArray("+gl_FragCoord.x").repeated(100'000) + ";"),
            "operators");
        row("maxima.frag", shader({}, "float x; x = 0." + QByteArray("+max(x, x)").repeated(100'000) + ";"),
            "operators");
        row("expanded.frag", shader(doubling("#define M0 x\n", "#define M@ M$+M$\n"), "float x; x = M17;"),
            "operators");
        row("sides.frag",
            shader(doubling("#define M0 x;\n", "#if 1\n#define M@ M$ M$\n#else\n#define M@ 1\n#endif\n"),
                   "float x; M40"),
            "limit");
        row("array.frag", shader({}, "float a[100000000]; gl_FragColor.x = a[0];"), "16384");
        row("macros.frag", shader(doubling("#define M0 x;\n", "#define M@ M$ M$\n"), "float x; M40"), "limit");
        row("callees.frag",
            shader(doubling("#define M0() x;\n", "#define C@(f) f() f()\n#define M@() C@(M$)\n"), "float x; M40()"),
            "limit");
        row("arguments.frag",
            shader("#define T(a) a a", "float x; " + QByteArray("T(").repeated(40) + "x;" + QByteArray(40, ')')),
            "limit");
        row("calls.frag",
            shader(doubling("float f0(float x) { return sin(x); }\n", "float f@(float x) { return f$(f$(x)); }\n"),
                   "gl_FragColor = vec4(f40(gl_FragCoord.x));"),
            "limit");
        row("structs.frag", shader(doubling("struct S0 { float a; };\n", "struct S@ { S$ a, b; };\n"), "S40 s;"),
            "limit");
        row("deep.frag", shader("#include \"deep0.glsl\"", {}), "limit of 64");
        row("twice.frag", shader("#include \"twice0.glsl\"", {}), "limit");
    }

    void inputPastALimitIsRefusedInBoundedMemory()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, text);
        QFETCH(const QString, message);
        if (!text.isEmpty())
            m_folder.write(name, text);
#ifdef __SANITIZE_ADDRESS__ // It reserves terabytes of addresses, and has a cap of its own.
        const QStringList cap{"ASAN_OPTIONS=detect_leaks=0:hard_rss_limit_mb=4096"};
#else
        const QStringList cap{"prlimit", "--as=4294967296"};
#endif
        const Ran ran = runProgram({"check", name}, m_folder.path(), cap);
        QVERIFY2(ran.status == 1 || ran.status == 2, qPrintable(QString::number(ran.status) + ran.err.left(300)));
        VERIFY_CONTAINS(ran.err.left(2000), message);
    }

    void outputIsTheSameUnderAnyLocale()
    {
        QCOMPARE(QProcess::execute("localedef", {"-i", "es_ES", "-f", "UTF-8", m_folder.path("es_ES.UTF-8")}), 0);
        for (const QString command :
             {"vertices --csv", "vertices --json", "state --code", "trace --at 200,150 --json", "check --json",
              "convert -o out.html", "convert -o out.shaderscope", "render -o out.png", "state -o out.svg"}) {
            const auto output = [&](const QString& locale) {
                const Ran ran = runProgram(command.split(' ') << "example:varyings", m_folder.path(),
                                           {"LOCPATH=" + m_folder.path(), "LC_ALL=" + locale});
                return ran.status == 0 ? ran.out.toUtf8() + m_folder.read(command.section(' ', -1)) : locale.toUtf8();
            };
            QCOMPARE(output("es_ES.UTF-8"), output("C.UTF-8"));
        }
    }
};

SHADERSCOPE_TEST(LimitsTest);
#include "LimitsTest.moc"
