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
    readonly property var looks: ({
            rate: ["rate", qsTr("Faster fire")],
            spread: ["spread", qsTr("Spread shots")],
            pierce: ["pierce", qsTr("Piercing shots")],
            speed: ["bolt", qsTr("Faster ship")],
            life: ["heart", qsTr("Extra life")],
            bomb: ["bomb", qsTr("Extra bomb")]
        })

    width: parent ? parent.width : 0
    height: Theme.target

    Icon {
        x: Theme.gap / 2
        anchors.verticalCenter: parent.verticalCenter
        icon: root.looks[root.ware][0]
        color: Theme.accent
    }

    Label {
        id: name

        x: 40 * Theme.dp
        y: 4 * Theme.dp
        width: buy.x - x - Theme.gap
        text: root.looks[root.ware][1]
    }

    Row {
        x: name.x
        y: 32 * Theme.dp
        spacing: 3 * Theme.dp

        Repeater {
            model: root.most

            Rectangle {
                required property int index

                width: 20 * Theme.dp
                height: 8 * Theme.dp
                color: index < root.owned ? Theme.accent : "transparent"
                border.color: index < root.owned ? Theme.accent : Theme.dimText
            }
        }
    }

    Button {
        id: buy

        anchors.right: parent.right
        width: 96 * Theme.dp
        enabled: root.owned < root.most && root.price <= root.shop.coins
        icon.name: root.owned < root.most ? "coin" : "check"
        iconOnly: root.owned === root.most
        text: root.price
        textColor: Theme.gold
        Accessible.name: qsTr("Buy %1 for %2").arg(name.text).arg(root.price)

        onClicked: {
            root.shop.buy(root.index);
            Sound.play("blaster/buy");
        }
    }
}
