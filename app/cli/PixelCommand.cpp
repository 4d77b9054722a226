#include "Commands.h"

#include "Drawing.h"
#include "PixelHistory.h"

namespace shaderscope::cli {
namespace {

QJsonArray colorJson(const Rgba& color)
{
    return numbersJson(Numbers(color.begin(), color.end()));
}

QJsonObject fragmentJson(const Fragment& fragment, int samples)
{
    const Primitive& primitive = fragment.primitive;
    QJsonObject varyings;
    for (const CornerValues& varying : fragment.varyings)
        varyings[varying.name] = numbersJson(varying.blended(fragment.weights), varying.type);
    QJsonObject json{{"primitive", primitive.index},
                     {"instance", primitive.instance},
                     {"vertices", numbersJson(idOf(0, primitive).vertices, DataType::Int)},
                     {"outcome", nameOf(fragment.outcome)},
                     {"facing", nameOf(fragment.facing)},
                     {"weights", numbersJson(fragment.weights.perspective)},
                     {"screenWeights", numbersJson(fragment.weights.screen)},
                     {"varyings", varyings},
                     {"depth", numbersJson({fragment.depth}).first()}};
    if (fragment.output)
        json["color"] = colorJson(*fragment.output);
    if (fragment.storedDepth)
        json["storedDepth"] = numbersJson({*fragment.storedDepth}).first();
    if (fragment.storedStencil)
        json["storedStencil"] = *fragment.storedStencil;
    if (samples > 1) {
        json["samplesCovered"] = fragment.samplesCovered;
        json["samplesWritten"] = fragment.samplesWritten;
    }
    return json;
}

QJsonObject historyJson(const PixelHistory& history, const Session& session)
{
    QJsonArray clears;
    QJsonArray fragments;
    for (const PixelEvent& event : history.events) {
        QJsonObject json = event.fragment ? fragmentJson(*event.fragment, history.samples) : QJsonObject();
        if (const Clear* clear = std::get_if<Clear>(&session.steps[event.step])) {
            json["name"] = clear->name;
            if (clear->color)
                json["color"] = colorJson(*clear->color);
            if (clear->depth)
                json["depth"] = *clear->depth;
            if (clear->stencil)
                json["stencil"] = *clear->stencil;
        } else {
            json["draw"] = drawsBefore(session, event.step);
        }
        json["step"] = event.step;
        json["before"] = colorJson(event.before);
        json["after"] = colorJson(event.after);
        (event.fragment ? fragments : clears).append(json);
    }
    QJsonObject json{{"color", colorJson(history.color)}, {"clears", clears}, {"fragments", fragments}};
    if (!history.whyCut.isEmpty())
        json["cut"] = history.whyCut;
    return json;
}

void printHistory(const PixelHistory& history, const Session& session)
{
    const auto line = [](const QString& label, const QString& value) {
        printResult(("    " + label + ' ').leftJustified(22) + value);
    };
    printResult(
        fill(Text::tr("Pixel (%1, %2) is (%3)"), history.pixel.x(), history.pixel.y(), colorText(history.color)));
    for (const PixelEvent& event : history.events) {
        printResult(fill("\n%1\n  %2", subjectOf(event, session), verdictOf(event, session, history.samples)));
        if (const std::optional<Fragment>& fragment = event.fragment) {
            line(Text::tr("weights"), shortText(fragment->weights.perspective));
            for (const CornerValues& varying : fragment->varyings)
                line(varying.name, shortText(varying.blended(fragment->weights), varying.type));
            if (fragment->output)
                line(Text::tr("shader's output"), colorText(*fragment->output));
        }
        if (!event.fragment || event.fragment->outcome == Outcome::Written)
            line(Text::tr("pixel"), fill("%1 → %2", colorText(event.before), colorText(event.after)));
    }
    if (!history.whyCut.isEmpty())
        printResult('\n' + history.whyCut);
}

} // namespace

ExitStatus runPixel(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Usage: shaderscope pixel FILE --at X,Y [--json]\nLists every clear and "
                                              "primitive that covered a pixel, and what came of each."));
    parser.addOptions({pixelOption(), {"json", Text::tr("Print JSON.")}});
    addDrawOptions(parser);
    if (const auto status = parse(parser, arguments))
        return *status;
    const Result<Request> request = requestFrom(parser);
    const Result<QPoint> pixel =
        request.and_then([&](const Request& asked) { return pixelFrom(parser, asked.size()); });
    if (!pixel)
        return refuse(pixel.error());
    return inspectScene(*request, [&](const Drawn& drawn) {
        if (drawn.ranAwayIn(Stage::Vertex) || drawn.ranAwayIn(Stage::Fragment))
            return;
        const PixelHistory history = historyOf(drawn.subject, *pixel);
        if (parser.isSet("json"))
            printJson(historyJson(history, drawn.scene->session));
        else
            printHistory(history, drawn.scene->session);
    });
}

} // namespace shaderscope::cli
