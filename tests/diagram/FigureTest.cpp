#include "Examples.h"
#include "Export.h"
#include "GeneratedScenes.h"
#include "Harness.h"
#include "SceneBuilder.h"
#include "Sessions.h"
#include "StateFigure.h"

#include <QXmlStreamReader>

using namespace shaderscope;
using namespace shaderscope::test;

class FigureTest : public QObject {
    Q_OBJECT

    SceneBuilder m_builder;

    diagram::Figure figureAt(const Session& session, int step, qsizetype callsBack = 0)
    {
        m_builder.forgetLastGood();
        const ScenePtr scene = m_builder.build(session);
        const calls::Timeline timeline(scene);
        return diagram::figureOf(timeline,
                                 {step, timeline.script().casts[step].call - callsBack, {{400, 300}}, scene->findings});
    }

    static diagram::Layout laidOut(const diagram::Figure& figure)
    {
        diagram::Arrangement arrangement;
        return diagram::layOut(figure, arrangement);
    }

    static diagram::Row rowOf(const diagram::Figure& figure, const QString& key)
    {
        for (const diagram::Box& box : figure.boxes) {
            if (const auto row = std::ranges::find(box.rows, key, &diagram::Row::key); row != box.rows.end())
                return *row;
        }
        return {};
    }

    static QPolygonF pointsOf(const diagram::Arrow& arrow)
    {
        return arrow.path.toSubpathPolygons(QTransform::fromScale(4, 4)).value(0) * QTransform::fromScale(0.25, 0.25);
    }

    /// Arrows that meet at one end are not crossing.
    static int crossingsIn(const diagram::Layout& layout)
    {
        int crossings = 0;
        for (qsizetype a = 0; a < layout.arrows.size(); ++a) {
            for (qsizetype b = 0; b < a; ++b) {
                const QPolygonF one = pointsOf(layout.arrows[a]);
                const QPolygonF other = pointsOf(layout.arrows[b]);
                bool crosses = false;
                const bool apart =
                    one.first() != other.first() && one.last() != other.last() &&
                    one.boundingRect().adjusted(0, -1, 0, 1).intersects(other.boundingRect().adjusted(0, -1, 0, 1));
                for (qsizetype i = 1; apart && i < one.size(); ++i) {
                    for (qsizetype k = 1; k < other.size(); ++k)
                        crosses |= QLineF(one[i - 1], one[i]).intersects({other[k - 1], other[k]}) ==
                                   QLineF::BoundedIntersection;
                }
                crossings += crosses ? 1 : 0;
            }
        }
        return crossings;
    }

    static void verifyReadable(const diagram::Layout& layout)
    {
        for (const diagram::PlacedBox& box : layout.boxes) {
            QVERIFY(layout.bounds.contains(box.rect));
            for (const diagram::PlacedBox& other : layout.boxes) {
                QVERIFY2(&other == &box || !box.rect.intersects(other.rect),
                         qPrintable(box.box.key + " over " + other.box.key));
                QVERIFY(other.box.column <= box.box.column || other.rect.left() > box.rect.right());
            }
            for (const diagram::Arrow& arrow : layout.arrows) {
                for (const QPointF& point : pointsOf(arrow))
                    QVERIFY2(!box.rect.adjusted(0.5, 0.5, -0.5, -0.5).contains(point),
                             qPrintable(arrow.link.from + " through " + box.box.key));
            }
            for (const diagram::PlacedRow& row : box.rows + QList{box.header}) {
                QRectF last;
                for (const diagram::PlacedText& text : row.texts) {
                    const QRectF ink =
                        QFontMetricsF(diagram::fontOf(text.ink)).tightBoundingRect(text.text).translated(text.baseline);
                    QVERIFY2(box.rect.contains(ink) && !ink.intersects(std::exchange(last, ink)),
                             qPrintable(text.text));
                }
            }
        }
    }

    static QMap<QString, QPointF> placesIn(const diagram::Layout& layout)
    {
        QMap<QString, QPointF> places;
        for (const diagram::PlacedBox& box : layout.boxes)
            places[box.box.key] = box.rect.topLeft();
        return places;
    }

private slots:
    void everyExampleIsReadableAndHasNoCrossing()
    {
        for (const QString& name : exampleNames() + puzzleNames()) {
            const Session session = openExample(name).value();
            for (int step = 0; step < session.steps.size(); ++step) {
                const diagram::Layout layout = laidOut(figureAt(session, step));
                verifyReadable(layout);
                QVERIFY2(crossingsIn(layout) == 0, qPrintable(name));
            }
        }
    }

    void sixteenAttributesAndTexturesAreReadable()
    {
        for (quint32 seed = 0; seed < 8; ++seed) {
            const bool sharing = seed % 2;
            const diagram::Layout layout = laidOut(figureAt(crowdedScene(seed, sharing), 0));
            QCOMPARE(layout.arrows.size(), 4 * 16 + 5);
            verifyReadable(layout);
            // Rows stand in the order of their numbers, so data that distant rows share cannot avoid all crossings.
            QVERIFY2(crossingsIn(layout) <= (sharing ? layout.arrows.size() : 0),
                     qPrintable(QString::number(crossingsIn(layout))));
        }
    }

    void steppingKeepsEveryBoxInItsPlace()
    {
        const Session session = openExample("textured-cube").value();
        diagram::Arrangement arrangement;
        const auto places = placesIn(diagram::layOut(figureAt(session, 1), arrangement));
        const calls::Timeline timeline(m_builder.build(session));
        for (qsizetype call = 0; call < timeline.script().calls.size(); ++call) {
            const diagram::Layout layout =
                diagram::layOut(diagram::figureOf(timeline, {1, call, {{400, 300}}}), arrangement);
            verifyReadable(layout);
            const auto now = placesIn(layout);
            for (const QString& key : places.keys())
                QVERIFY2(QLineF(now[key], places[key]).length() <= 2 * diagram::rowHeight,
                         qPrintable(fill("%1 at call %2", key, call)));
        }
    }

    void anEditMovesABoxOnlyToMakeRoom()
    {
        QList<Session> sessions{crowdedScene(1, true), crowdedScene(2, false)};
        for (const QString& name : exampleNames())
            sessions << openExample(name).value();
        for (Session session : std::as_const(sessions)) {
            const int step = int(std::ranges::find_if(session.steps, [](const Step& any) { return any.index() == 1; }) -
                                 session.steps.begin());
            diagram::Arrangement arrangement;
            auto places = placesIn(diagram::layOut(figureAt(session, step), arrangement));
            const auto expectMoves = [&](double most) {
                const diagram::Layout layout = diagram::layOut(figureAt(session, step), arrangement);
                verifyReadable(layout);
                const auto before = std::exchange(places, placesIn(layout));
                for (const QString& key : before.keys())
                    QVERIFY2(QLineF(places[key], before[key]).length() <= most, qPrintable(session.title + ": " + key));
            };
            firstDraw(session).count = 3;
            firstDraw(session).depth.enabled ^= true;
            session.programs[0].fragment.source += "// more\n";
            expectMoves(0);
            firstDraw(session).cull.face = Face::Front; // A row unfolds.
            expectMoves(diagram::rowHeight);
            firstDraw(session).cull.face = Face::Back;
            expectMoves(0);
        }
    }

    void arrowsJoinTheRowThatBindsToWhatIsBound()
    {
        const diagram::Figure figure = figureAt(openExample("textured-cube").value(), 1);
        for (const diagram::Link& link : QList<diagram::Link>{{"slot 1", "texCoordsBuffer", false, 1},
                                                              {"attribute aTexCoord", "slot 1", true, 1},
                                                              {"index buffer", "indicesBuffer"},
                                                              {"uniform uSampler", "unit 0 TEXTURE_2D", true},
                                                              {"unit 0 TEXTURE_2D", "boardTexture"},
                                                              {"program", "cubeProgram"}})
            QVERIFY2(figure.links.contains(link), qPrintable(link.from));
        QCOMPARE(diagram::chainOf(figure, "boardTexture"),
                 QSet<QString>({"boardTexture", "unit 0 TEXTURE_2D", "uniform uSampler"}));
        QCOMPARE(rowOf(figure, "state depth.func").look, diagram::Look::Changed);
        QCOMPARE(rowOf(figure, "state depth.mask").look, diagram::Look::Default);
        const diagram::Layout layout = laidOut(figure);
        for (const diagram::Arrow& arrow : layout.arrows) {
            const bool startsAtItsRow = std::ranges::any_of(layout.boxes, [&](const diagram::PlacedBox& box) {
                return std::ranges::any_of(box.rows, [&](const diagram::PlacedRow& row) {
                    return row.row.key == arrow.link.from && row.rect.contains(QPointF(arrow.path.elementAt(0)));
                });
            });
            QVERIFY2(startsAtItsRow, qPrintable(arrow.link.from));
        }
    }

    void aBrokenLinkCarriesItsReason()
    {
        Session session = openExample("textured-cube").value();
        session.textures[0].mipmaps = false;
        diagram::Figure figure = figureAt(session, 1);
        VERIFY_CONTAINS(rowOf(figure, "boardTexture minFilter").reason, "no mipmaps");
        QVERIFY(figure.links.contains({"unit 0 TEXTURE_2D", "boardTexture", false, -1, true}));
        QCOMPARE(std::ranges::count(figure.links, true, &diagram::Link::broken), 1);
        verifyReadable(laidOut(figure));

        firstAttribute(session).buffer.clear();
        figure = figureAt(session, 1);
        VERIFY_CONTAINS(rowOf(figure, "slot 0").reason, "has no buffer");
        QVERIFY(figure.links.contains({"slot 0", {}, false, -1, true}));
        QCOMPARE(rowOf(figureAt(session, 1, 1), "slot 0").reason, ""); // Until the draw, nothing is wrong.

        session.programs[0].fragment.source = "oops";
        VERIFY_CONTAINS(rowOf(figureAt(session, 1), "cubeFragmentShader status").reason, "Line 1");
    }

    void anExportedSvgHoldsNamesAsText()
    {
        const Folder folder;
        Session session = openExample("color-cube").value();
        firstDraw(session).name = QString("<b>&色") + QChar(1);
        QVERIFY(
            diagram::exportFigure(folder.path("a.svg"), laidOut(figureAt(session, 1)), {}, themeOf(ThemeKind::Light)));
        QXmlStreamReader svg(folder.read("a.svg"));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts << svg.readElementText().trimmed();
        }
        QCOMPARE(svg.errorString(), "");
        VERIFY_CONTAINS(texts.join(""), "<b>&色"); // Each script is an element of its own.
        QVERIFY(texts.contains("vec3 aColor"));
    }
};

SHADERSCOPE_TEST(FigureTest);
#include "FigureTest.moc"
