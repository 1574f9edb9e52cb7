#pragma once

#include "render/crowdsource.h"

/// The how-to-play: a snake in the chosen skin boosts across a rival's path. It fits 300 by 150
/// units.
class ArenaDemoScene : public CrowdSource
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(qreal progress MEMBER m_progress NOTIFY staged FINAL)
    Q_PROPERTY(int skin MEMBER m_skin NOTIFY staged FINAL)

public:
    explicit ArenaDemoScene(QObject *parent = nullptr);

signals:
    void staged();

private:
    void drawDemo(Batch &batch) const;

    qreal m_progress = 0;
    int m_skin = 0;
};
