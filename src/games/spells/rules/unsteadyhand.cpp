#include "games/spells/rules/unsteadyhand.h"

std::vector<Vec2> drawUnsteadily(std::vector<Vec2> outline, int samples, Random &random)
{
    if (random.chance(0.5F))
        std::ranges::reverse(outline);
    std::vector<float> walked{0};
    for (std::size_t i = 1; i < outline.size(); ++i)
        walked.push_back(walked.back() + distance(outline[i - 1], outline[i]));
    const float length = walked.back();
    const bool closed = distance(outline.front(), outline.back()) < 0.01F;
    const float start = closed ? random.between(0, length) : 0;
    const float span = closed ? length * random.between(0.94F, 1.1F) : length * 0.9999F;

    const float size = random.between(55, 110);
    const float aspect = maths::exp(random.between(-0.3F, 0.3F));
    const Vec2 right = Vec2::fromAngle(radians(random.between(-12, 12)));
    const float phase = random.between(0, 2 * Pi);
    const float waves = random.between(6, 16);

    std::vector<Vec2> stroke;
    for (int i = 0; i < samples; ++i) {
        const float t = float(i) / float(samples - 1);
        const float along = std::fmod(start + t * span, length);
        const auto leg = std::size_t(std::ranges::upper_bound(walked, along) - walked.begin());
        const Vec2 at = lerp(outline[leg - 1], outline[leg],
                             (along - walked[leg - 1]) / (walked[leg] - walked[leg - 1]))
            + Vec2{maths::sin(phase + waves * t), maths::cos(phase + 1.3F * waves * t)} * 0.04F;
        stroke.push_back((right * (at.x * aspect) + right.perpendicular() * (at.y / aspect))
                         * size);
    }
    for (const auto &[end, inner] : {std::pair{0, 1}, {samples - 1, samples - 2}}) {
        if (samples <= 12 || !random.chance(0.5F))
            continue;
        const float hook = size * random.between(0.05F, 0.2F);
        stroke[end] = stroke[inner] + Vec2::fromAngle(random.between(-Pi, Pi)) * hook;
    }
    return stroke;
}
