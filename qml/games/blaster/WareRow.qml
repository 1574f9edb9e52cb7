pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

Item {
    id: root

    required property BlasterShop shop
    required property int index
    required property string ware
    required property int owned
    required property int most
    required property int price
    required property string slot
    required property int place
    required property bool chosen
    // Its picture, its name and what it does. An upgrade's share is that of the Arrow's own figure.
    readonly property var looks: ({
            rate: ["icons/rate", qsTr("Faster fire"), qsTr("+5% rate of fire")],
            spread: ["icons/spread", qsTr("Spread shots"), qsTr("+2 side shots")],
            pierce: ["icons/pierce", qsTr("Piercing shots"), qsTr("+1 enemy pierced")],
            speed: ["icons/bolt", qsTr("Faster ship"), qsTr("+5% speed")],
            life: ["icons/heart", qsTr("Extra life"), qsTr("+1 ship a round")],
            bomb: ["icons/bomb", qsTr("Extra bomb"), qsTr("+1 bomb a round")],
            magnet: ["icons/gem", qsTr("Gem magnet"), qsTr("+23% reach")],
            arrow: ["blaster/ship-arrow", qsTr("Arrow"), qsTr("Three guns, and no weakness")],
            needle: ["blaster/ship-needle", qsTr("Needle"), qsTr("Fast, with one heavy piercing shot")],
            anvil: ["blaster/ship-anvil", qsTr("Anvil"), qsTr("Slow, with a shotgun and a spare life")],
            moth: ["blaster/ship-moth", qsTr("Moth"), qsTr("Fires both ways, and draws gems in")],
            alone: ["icons/close", qsTr("No drone"), qsTr("Fly alone")],
            collector: ["blaster/drone-collector", qsTr("Collector"), qsTr("Fetches gems and coins")],
            gunner: ["blaster/drone-gunner", qsTr("Gunner"), qsTr("Fires at the nearest enemy")],
            guard: ["blaster/drone-guard", qsTr("Guard"), qsTr("Circles you, and rams what comes near")]
        })
    readonly property bool forSale: owned < most

    width: parent ? parent.width : 0

    Art {
        x: 18 * Theme.dp - width / 2
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round((name.startsWith("icons") ? 24 : 40) * Theme.dp)
        height: width
        name: root.looks[root.ware][0]
        color: root.slot ? "#8ffaff" : Theme.accent
    }

    Label {
        id: title

        x: 44 * Theme.dp
        y: (root.slot ? 2 : 0) * Theme.dp
        width: buy.x - x - Theme.gap
        text: root.looks[root.ware][1]
    }

    Label {
        anchors.top: title.bottom
        x: title.x
        width: title.width
        wrapMode: Text.Wrap
        fontSizeMode: Text.FixedSize
        text: root.looks[root.ware][2]
        color: Theme.dimText
        font.pixelSize: 12 * Theme.dp
    }

    Row {
        x: title.x
        y: 40 * Theme.dp
        spacing: 3 * Theme.dp

        Repeater {
            model: root.slot ? 0 : root.most

            Rectangle {
                required property int index

                width: 18 * Theme.dp
                height: 8 * Theme.dp
                color: index < root.owned ? Theme.accent : "transparent"
                border.color: index < root.owned ? Theme.accent : Theme.dimText
            }
        }
    }

    Button {
        id: buy

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        width: 88 * Theme.dp
        enabled: root.forSale ? root.price <= root.shop.coins : root.slot !== ""
        color: root.chosen ? Theme.accent : Theme.raised
        icon.name: root.forSale ? "coin" : root.chosen || !root.slot ? "check" : ""
        iconOnly: icon.name === "check"
        text: root.forSale ? root.price : qsTr("Use")
        textColor: root.chosen ? Theme.ink : root.forSale ? Theme.gold : Theme.text
        Accessible.name: root.forSale ? qsTr("Buy %1 for %2").arg(title.text).arg(root.price)
            : (root.chosen || !root.slot ? qsTr("%1: in use") : qsTr("Use %1")).arg(title.text)

        onClicked: {
            if (root.forSale) {
                root.shop.buy(root.index);
                Sound.play("blaster/buy");
            } else {
                root.shop.choose(root.index);
            }
        }
    }
}
