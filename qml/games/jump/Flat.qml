import QtQuick

// Its children lie flat on the ground: a circle in it is drawn as the ellipse that the eye sees.
Item {
    transform: Scale {
        xScale: Math.SQRT2 * 0.874
        yScale: Math.SQRT2 * 0.486
    }
}
