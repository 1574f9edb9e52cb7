pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

Page {
    id: root

    required property BlasterShop shop
    property int shelf: 0
    readonly property var shelves: ["", "ship", "drone"]

    title: qsTr("Shop")
    icon: "shop"
    afterRound: true

    intro: [
        IconCount {
            anchors.horizontalCenter: parent.horizontalCenter
            icon: "coin"
            count: root.shop.coins
            text: qsTr("Coins")
            color: Theme.gold
            size: 22 * Theme.dp
        },
        Picker {
            width: root.columnWidth
            name: root.title
            labels: [qsTr("Upgrades"), qsTr("Ships"), qsTr("Drones")]
            picked: root.shelf

            onChosen: index => root.shelf = index
        },
        Repeater {
            model: root.visible ? root.shop : null

            WareRow {
                visible: slot === root.shelves[root.shelf] && index < 2
                shop: root.shop
            }
        }
    ]

    // In landscape the first two upgrades stand under the tabs, so that all fit a phone.
    Repeater {
        model: root.visible ? root.shop : null

        WareRow {
            visible: slot === root.shelves[root.shelf] && index >= 2
            shop: root.shop
        }
    }
}
