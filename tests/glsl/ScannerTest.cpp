#include "Declarations.h"
#include "Harness.h"

#include <QRandomGenerator>

using namespace shaderscope;
using namespace shaderscope::test;

class ScannerTest : public QObject {
    Q_OBJECT

    static QString textsOf(const QString& source)
    {
        QStringList texts;
        for (const glsl::Token& token : glsl::scan(source))
            texts.append((token.inDirective ? "~" : "") + token.text.toString());
        return texts.join('|');
    }

    /// Each name with the depth of its scope.
    static QString declaredIn(const QString& source)
    {
        const glsl::Outline outline = glsl::outlineOf(glsl::scan(source), glsl::Version::Es300);
        QStringList names;
        for (const glsl::Declaration& declaration : outline.declarations) {
            int depth = 0;
            for (int scope = declaration.scope; scope > 0; scope = outline.scopes[scope].parent)
                ++depth;
            names.append(outline.nameOf(declaration).text.toString() + QString::number(depth));
        }
        return names.join(' ');
    }

private slots:
    void tokensFollowTheSpecification()
    {
        QCOMPARE(textsOf("a+++.5e-3f<<=0xFEu+1 // x"), "a|++|+|.5e-3f|<<=|0xFEu|+|1|// x");
        QCOMPARE(textsOf("a /* b\nc */ d"), "a|/* b|c */|d");
        QCOMPARE(textsOf("# define F \\\n 1\nF"), "~# define|~F|~1|F");
        QCOMPARE(textsOf("// a \\\nb\nc"), "// a \\|b|c");
    }

    void declarationsAreFoundInTheirScopes()
    {
        QCOMPARE(declaredIn("struct S { int a, b[2]; } s; S[2] f(out S p, float) { S q; q.a = 1; for (int i;;) { vec2 "
                            "v = vec2(1, 2), w; } int z; }"),
                 "S0 a0 b0 s0 f0 p1 q1 i2 v3 w3 z1");
    }

    void declarationsAreFoundAfterAHalfTypedLine()
    {
        QCOMPARE(declaredIn("void f() { vec3 p = cross(a, \n float d = 1.;\n if ( \n}\n uniform float u;"),
                 "f0 p1 d1 u0");
    }

    void anyTextIsSurvivedAndNoCharacterIsLost()
    {
        const QStringList pieces =
            QString("{ } ( ) [ ] ; , = for if else struct float S x 1. /* */ // # uniform layout case : é \n")
                .split(' ');
        QRandomGenerator random(1);
        for (int round = 0; round < 3000; ++round) {
            QString source;
            for (int i = random.bounded(40); i > 0; --i)
                source += pieces[random.bounded(pieces.size())] + ' ';
            QCOMPARE(textsOf(source).remove('|').remove('~').remove(' '), QString(source).remove(' ').remove('\n'));
            const glsl::Outline outline = glsl::outlineOf(glsl::scan(source), glsl::Version::Es300);
            for (const glsl::Declaration& declaration : outline.declarations)
                QCOMPARE(outline.nameOf(declaration).kind, glsl::TokenKind::Word);
        }
    }
};

SHADERSCOPE_TEST(ScannerTest);
#include "ScannerTest.moc"
