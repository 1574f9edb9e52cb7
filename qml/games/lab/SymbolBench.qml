pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

Bench {
    id: root

    required property LabGame game
    readonly property LabSymbols symbols: game.symbols

    function nameOf(label: string): string {
        const names = {
            none: qsTr("no symbol"), hline: qsTr("level line"), vline: qsTr("upright line"), v: "V", caret: "^",
            z: "Z", c: "C", circle: qsTr("circle")
        };
        return names[label] ?? qsTr("my symbol %1").arg(label);
    }

    hint: qsTr("Draw a line, V, ^, Z, C, a circle, or your own")

    controls: [
        // Off the stage, where it and the stroke would hide each other.
        Label {
            readonly property string code: root.symbols.code.length > 14 ? root.symbols.code.slice(0, 14) + "…" : root.symbols.code
            readonly property string reading: `${code}   ${root.nameOf(root.symbols.codeLabel)}   ${Math.round(100 * root.symbols.similarity)} %`

            width: root.whole
            height: 80 * Theme.dp
            verticalAlignment: Text.AlignTop
            fontSizeMode: Text.Fit
            text: [
                qsTr("Direction code %1").arg(root.symbols.ranking.length > 0 ? reading : "–"),
                qsTr("Template matcher, by distance"),
                ...Array.from(root.symbols.ranking).map(match => `    ${root.nameOf(match.label)}   ${match.distance.toFixed(3)}`)
            ].join("\n")
            font.pixelSize: 13 * Theme.dp
        },
        Button {
            width: root.whole
            enabled: root.symbols.teachable
            primary: true
            text: qsTr("Teach this stroke")

            onClicked: root.symbols.teach()
        },
        Repeater {
            model: root.symbols.taught

            Button {
                id: chip

                required property string modelData

                width: Math.floor((root.half - Theme.gap / 2) / 2)
                iconOnly: true
                text: qsTr("Delete my symbol %1").arg(modelData)

                onClicked: root.symbols.forget(modelData)

                Repeater {
                    model: root.symbols.outline(chip.modelData)

                    Rectangle {
                        required property point modelData

                        x: chip.width / 2 + 15 * Theme.dp * modelData.x - radius
                        y: 22 * Theme.dp + 15 * Theme.dp * modelData.y - radius
                        width: 3.5 * Theme.dp
                        height: width
                        radius: width / 2
                    }
                }

                Label {
                    x: 4 * Theme.dp
                    text: chip.modelData
                    font.pixelSize: 12 * Theme.dp
                }

                Icon {
                    x: chip.width - width - 3 * Theme.dp
                    y: 3 * Theme.dp
                    width: Math.round(11 * Theme.dp)
                    icon: "close"
                }
            }
        }
    ]

    Repeater {
        model: root.symbols.thinned

        Rectangle {
            required property point modelData
            required property int index

            x: modelData.x - radius
            y: modelData.y - radius
            width: (index === 0 ? 16 : 10) * Theme.dp
            height: width
            radius: width / 2
            color: Theme.gold
        }
    }

    SymbolArea {
        anchors.fill: parent

        onDrawn: (symbol, trail) => root.symbols.read(trail)
    }
}
