pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls
import Thumbcade.Input

// The seven symbols, and a slate on which to teach another figure for one. Each stroke after the
// first tries the figure out on the ghost, and the first three are its examples.
Page {
    id: root

    required property Spellbook spellbook
    required property var colors
    readonly property int symbol: spellbook.teaching
    readonly property bool teaching: symbol !== SymbolPen.None
    readonly property int count: spellbook.examples.length
    readonly property bool taught: has(spellbook.taught | spellbook.damaged, symbol)
    // The most that the card can hold without scrolling.
    readonly property real room: height - Platform.topInset - Platform.bottomInset - 2 * (padding + Theme.gap) - 1
    // Why the last stroke was not taken.
    property string objection

    signal changed(int symbol)

    function has(mask: int, bit: int): bool {
        return (mask & 1 << bit) !== 0;
    }

    function teach(next: int): void {
        objection = "";
        spellbook.teach(next);
    }

    function judge(verdict: int): void {
        if (verdict === Spellbook.Tap) {
            objection = "";
            return;
        }
        objection = verdict === Spellbook.TooAlike ? qsTr("Too like this one!")
            : verdict === Spellbook.Tangled ? qsTr("Try a simpler shape.")
            : verdict === Spellbook.Unclear ? qsTr("Once more, nice and clear!")
            : verdict === Spellbook.Odd ? qsTr("That looks different. Again!") : "";
        if (objection) {
            Sound.play("spells/fizzle");
            pupil.shakeHead();
        } else {
            Sound.play("spells/banish", 2 * count);
            pupil.banish();
        }
    }

    function celebrate(which: int): void {
        objection = "";
        Sound.play("spells/heal");
        root.changed(which);
    }

    title: qsTr("Spellbook")
    icon: "pen"

    intro: [
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: root.teaching
            spacing: Theme.gap

            SpellbookGhost {
                id: pupil

                objectName: "pupil"
                height: Math.round(108 * Theme.dp)
                picture: root.spellbook.preview.pictures[root.symbol]
                color: root.colors[root.symbol]
            }

            Repeater {
                model: 3

                Rectangle {
                    id: slot

                    required property int index

                    y: 28 * Theme.dp
                    width: 52 * Theme.dp
                    height: width
                    radius: Theme.radius
                    color: Theme.well
                    border.color: root.colors[root.symbol]
                    border.width: index === root.count ? 2 * Theme.dp : 0

                    Icon {
                        anchors.centerIn: parent
                        visible: slot.index === root.count
                        icon: "pen"
                        color: Theme.dimText
                    }

                    Art {
                        anchors.centerIn: parent
                        width: Math.round(38 * Theme.dp)
                        height: width
                        name: root.spellbook.examples[slot.index] ?? ""
                        color: root.colors[root.symbol]
                        scale: name ? 1 : 0

                        Behavior on scale {
                            NumberAnimation {
                                duration: 3 * Theme.quick
                                easing.type: Easing.OutBack
                            }
                        }
                    }
                }
            }
        },
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            height: 44 * Theme.dp
            spacing: Theme.gap

            Label {
                width: Math.min(implicitWidth, root.columnWidth - (rival.visible ? rival.width + Theme.gap : 0))
                height: parent.height
                text: !root.teaching ? qsTr("Tap a ghost to change its symbol.")
                    : root.objection ? root.objection
                    : root.count === 3 ? qsTr("Try it out, then keep it!")
                    : root.count > 0 ? qsTr("Draw it again, or keep it.")
                    : root.has(root.spellbook.damaged, root.symbol) ? qsTr("This one was damaged. Draw it again.")
                    : qsTr("Draw a new symbol in one stroke.")
                color: root.teaching && root.objection ? Theme.gold : Theme.text
            }

            Rectangle {
                id: rival

                objectName: "rival"
                width: height
                height: parent.height
                visible: root.spellbook.rival !== SymbolPen.None
                radius: 0.25 * height
                color: "#0b0820"

                Art {
                    anchors.centerIn: parent
                    width: Math.round(34 * Theme.dp)
                    height: width
                    name: root.spellbook.symbols.pictures[root.spellbook.rival]
                    color: root.colors[root.spellbook.rival]
                }
            }
        },
        Item {
            id: besideSlate

            width: parent.width
            height: buttons.height
            visible: root.teaching && Theme.landscape
        }
    ]

    // Back leads from the slate to the ghosts.
    onDismissed: {
        shown = teaching;
        teach(SymbolPen.None);
    }
    onTeachingChanged: takeFocus()

    Item {
        width: parent.width
        height: Math.floor(Math.min(372 * Theme.dp, root.room - (Theme.landscape ? 0 : 108 * Theme.dp)))
        visible: !root.teaching

        // In rows of two, three and two.
        Repeater {
            model: [[0.5, 0], [1.5, 0], [0, 1], [1, 1], [2, 1], [0.5, 2], [1.5, 2]]

            Pressable {
                id: tile

                required property int index
                required property var modelData
                readonly property int symbol: index + 1
                readonly property bool damaged: root.has(root.spellbook.damaged, symbol)

                x: modelData[0] * root.columnWidth / 3 + Theme.gap / 2
                y: modelData[1] * parent.height / 3 + Theme.gap / 2
                width: root.columnWidth / 3 - Theme.gap
                height: parent.height / 3 - Theme.gap
                text: qsTr("Symbol %1").arg(symbol)
                scale: down ? 0.94 : 1

                onClicked: root.teach(symbol)

                Rectangle {
                    anchors.fill: parent
                    radius: Theme.radius
                    color: tile.hovered ? Qt.lighter(Theme.raised, 1.12) : Theme.raised
                }

                SpellbookGhost {
                    id: ghost

                    anchors.centerIn: parent
                    height: tile.height - 1.5 * Theme.gap
                    picture: root.spellbook.symbols.pictures[tile.symbol]
                    color: root.colors[tile.symbol]
                    phase: 2 * tile.index
                }

                Icon {
                    objectName: tile.damaged ? "damaged" : "own"
                    x: parent.width - width - Theme.gap / 2
                    y: parent.height - height - Theme.gap / 2
                    width: Math.round(18 * Theme.dp)
                    visible: tile.damaged || root.has(root.spellbook.taught, tile.symbol)
                    icon: tile.damaged ? "help" : "star"
                    color: Theme.gold
                }

                Connections {
                    function onChanged(symbol: int): void {
                        if (symbol === tile.symbol)
                            ghost.banish();
                    }

                    target: root
                }

                FocusRing {}
            }
        }
    }

    Rectangle {
        objectName: "slate"
        width: parent.width
        height: Math.floor(Math.min(width, root.room - (Theme.landscape ? 0 : 288 * Theme.dp)))
        visible: root.teaching
        radius: Theme.radius
        color: "#0b0820"
        border.color: Qt.alpha(root.colors[root.symbol], 0.6)
        border.width: 2 * Theme.dp
        clip: true

        // The figure so far, to draw over.
        Art {
            anchors.centerIn: parent
            width: Math.round(0.7 * parent.height)
            height: width
            name: root.count > 0 ? pupil.picture : ""
            color: pupil.color
            opacity: 0.16
        }

        // Doodles a loop, to show that anything goes.
        Finger {
            x: parent.width / 2 + 0.2 * parent.height * Math.sin(pupil.time)
            y: parent.height * (0.45 + 0.1 * Math.sin(2 * pupil.time))
            visible: root.count === 0 && !slate.drawing
            down: true
        }

        SymbolArea {
            id: slate

            property bool drawing: false

            anchors.fill: parent
            pen.symbols: root.spellbook.preview
            pen.expected: 1 << root.symbol

            onTouchUpdated: points => drawing = points.length > 0
            // Or a panel that has to scroll would take the stroke.
            onGestureStarted: gesture => gesture.grab()
            onDrawn: (read, trail) => {
                const verdict = root.spellbook.add(trail);
                root.judge(verdict);
                // The pen could not know a first example, so its ink has begun to crumble.
                if (verdict === Spellbook.Learnt && read !== root.symbol) {
                    ink.clear();
                    replay(trail, root.symbol);
                }
            }
        }
    }

    Item {
        id: underSlate

        width: parent.width
        height: buttons.height
        visible: root.teaching && !Theme.landscape

        Row {
            id: buttons

            parent: Theme.landscape ? besideSlate : underSlate
            spacing: Theme.gap

            Button {
                width: (root.columnWidth - Theme.gap) / 2
                height: keep.height
                visible: root.count === 0 && root.taught
                icon.name: "restart"
                text: qsTr("Original")

                onClicked: {
                    const which = root.symbol;
                    if (root.spellbook.restore())
                        root.celebrate(which);
                    else
                        root.judge(Spellbook.TooAlike);
                }
            }

            Button {
                width: (root.columnWidth - Theme.gap) / 2
                height: keep.height
                visible: root.count > 0 || !root.taught
                enabled: root.count > 0
                icon.name: "close"
                text: qsTr("Wipe")

                onClicked: root.teach(root.symbol)
            }

            Button {
                id: keep

                width: (root.columnWidth - Theme.gap) / 2
                enabled: root.count > 0
                primary: true
                icon.name: "check"
                text: qsTr("Keep")

                onClicked: {
                    const which = root.symbol;
                    root.spellbook.keep();
                    root.celebrate(which);
                }
            }
        }
    }
}
