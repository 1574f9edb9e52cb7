pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

Page {
    id: root

    required property BlasterShop shop

    title: qsTr("Shop")
    icon: "shop"

    intro: [
        IconCount {
            anchors.horizontalCenter: parent.horizontalCenter
            icon: "coin"
            count: root.shop.coins
            text: qsTr("Coins")
            color: Theme.gold
            size: Theme.titleText
        },
        Repeater {
            model: root.shop

            WareRow {
                visible: index < 2
                shop: root.shop
            }
        }
    ]

    // The wares are shared between the two columns, so that they fit a phone on its side.
    Repeater {
        model: root.shop

        WareRow {
            visible: index >= 2
            shop: root.shop
        }
    }
}
