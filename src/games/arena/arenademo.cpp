#include "games/arena/arenademo.h"

#include "games/arena/figure.h"

using namespace arena;

namespace {

/// A snake that has followed `path`, a function of 0 to 1, as far as `progress`.
Snake following(auto path, float progress, int mass, int skin)
{
    Snake snake{.skin = skin,
                .alive = true,
                .age = tuning.shieldSteps + int(200 * progress),
                .mass = mass,
                .head = path(0.0F)};
    for (int i = 1; i <= 100; ++i)
        snake.moveHeadTo(path(progress * float(i) / 100));
    snake.command.heading = snake.heading = (path(progress + 0.01F) - snake.head).angle();
    return snake;
}

} // namespace

ArenaDemoScene::ArenaDemoScene(QObject *parent)
    : CrowdSource([this](Batch &batch) { drawDemo(batch); }, parent)
{
    connect(this, &ArenaDemoScene::staged, this, &CrowdSource::changed);
}

void ArenaDemoScene::drawDemo(Batch &batch) const
{
    constexpr float Crash = 0.78F;
    const auto progress = float(m_progress);
    const int rivalSkin = (m_skin + 2) % tuning.skins;

    const Snake rival =
        following([](float t) { return Vec2{-135 + 190 * t, -22 + 8 * std::sin(9 * t)}; },
                  std::min(Crash, 0.25F + 0.75F * progress), 20, rivalSkin);
    if (progress < Crash) {
        Figure{Wardrobe::skin(rivalSkin), rival.command}.draw(batch, rival);
    } else {
        for (int i = 0; i < 7; ++i)
            batch.add(Sprite::Pellet, rival.along(15.0F * float(i)) + Vec2{0, float(i % 3 * 7 - 7)},
                      19, Wardrobe::skin(rivalSkin).main);
    }

    const auto overtaking = [](float t) {
        const float turn = std::max(0.0F, t - 0.55F) * 4.6F;
        return Vec2{-135 + 220 * std::min(t, 0.55F) + 52 * std::sin(turn),
                    -12 + 52 * std::cos(turn)};
    };
    const Snake own =
        following(overtaking, 0.2F + 0.8F * std::min(1.0F, progress / Crash), 40, m_skin);
    Figure{Wardrobe::skin(m_skin), {own.heading, progress > 0.3F && progress < Crash}}.draw(batch,
                                                                                            own);
}
