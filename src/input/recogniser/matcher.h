#pragma once

#include "input/recogniser/strokeshape.h"

#include <string>
#include <vector>

/// Finds which of its templates a stroke is most like. One example is enough to teach it a symbol.
class Matcher
{
public:
    struct Match
    {
        std::string label;
        float distance = 0; ///< 0 for the same shape.
    };

    enum class Order {
        Preferred, ///< Drawn from the other end or another start, a stroke matches a little less
                   ///< well.
        Any,
    };

    /// Returns false, and learns nothing, if the stroke does not move.
    bool learn(const std::string &label, std::span<const Vec2> points,
               Order order = Order::Preferred);

    /// Nothing if the stroke does not move or there is no template.
    std::optional<Match> nearest(std::span<const Vec2> points) const;

    /// The best match for each label, best first. Slower than nearest(), which skips the hopeless.
    std::vector<Match> ranking(std::span<const Vec2> points) const;

private:
    struct Template
    {
        std::string label;
        StrokeShape shape;
        Order order;

        float distanceTo(const StrokeShape &stroke, float pictureDistance) const;
    };

    std::vector<Template> m_templates;
};
