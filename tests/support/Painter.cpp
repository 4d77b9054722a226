#include "Painter.h"

#include "Diagnosis.h"
#include "Likeness.h"

namespace shaderscope::test {

QString Painted::at(int x, int y) const
{
    if (hasErrors(findings))
        return findings.first().message;
    const QColor color = image.pixelColor(x, image.height() - 1 - y);
    return fill("%1 %2 %3 %4", color.red(), color.green(), color.blue(), color.alpha());
}

QString Painted::ids() const
{
    QStringList list;
    for (const Finding& finding : findings)
        list.append(finding.id);
    return list.join(' ');
}

QString summaryOf(const Findings& findings, Severity least)
{
    QStringList texts;
    for (const Finding& finding : findings) {
        if (finding.severity <= least)
            texts << nameOf(finding.severity) + ' ' + finding.id;
    }
    return texts.join(", ");
}

double agreement(const QImage& one, const QImage& other)
{
    return likenessOf(one, other).share;
}

Painted Painter::paint(Session session, const FrameInputs& inputs, gl::Pacer* pacer)
{
    FrameInputs sized = inputs;
    sized.size = {session.canvas.width, session.canvas.height};
    session.canvas.premultipliedAlpha = false;
    m_builder.forgetLastGood();
    const ScenePtr scene = m_builder.build(session);
    const gl::FrameReport report = m_renderer.render(*scene->plan, sized, m_picture, pacer);
    return {report.abandoned ? QImage() : m_picture.read(true), scene->findings + report.findings};
}

Findings Painter::check(const Session& session)
{
    return inspect(session, [](const Subject& subject) {
        return gravestFirst(subject.scene.findings + diagnose(subject, subject.paint()));
    });
}

} // namespace shaderscope::test
