#include "Painter.h"

#include "Diagnosis.h"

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

Painted Painter::paint(Session session, double time, gl::Pacer* pacer)
{
    session.canvas.premultipliedAlpha = false;
    m_builder.forgetLastGood();
    const ScenePtr scene = m_builder.build(session);
    const gl::FrameReport report =
        m_renderer.render(*scene->plan, {{session.canvas.width, session.canvas.height}, time}, m_picture, pacer);
    return {report.abandoned ? QImage() : m_picture.read(true), scene->findings + report.findings};
}

Findings Painter::check(const Session& session)
{
    return inspect(session, [](const Subject& subject) {
        return gravestFirst(subject.scene.findings + diagnose(subject, subject.paint()));
    });
}

} // namespace shaderscope::test
