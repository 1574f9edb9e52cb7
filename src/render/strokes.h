#pragma once

namespace strokes {

/// The pictures of resources/art/shell/sprites.svg. A bar and a beam run from left to right; a beam
/// is a thin line with a glow.
enum Picture { Disc, Glow, Bar, Beam, Ball };

} // namespace strokes
