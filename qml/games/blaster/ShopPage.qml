pragma ComponentBehavior: Bound

import QtQuick
import Thumbcade
import Thumbcade.Controls

ListPage {
    id: root

    required property BlasterShop shop
    required property bool playing
    readonly property int coins: shop.coins
    property int coinsBefore: 0
    property int shelf: 0
    readonly property string slot: shelf === 0 ? "" : shelf === 1 ? "ship" : "drone"

    title: qsTr("Shop")
    icon: "shop"
    afterRound: true
    count: shop.countIn(slot)
    rowHeight: (slot ? 62 : 56) * Theme.dp

    // What the purse really gained, which in practice is nothing.
    onCoinsChanged: {
        if (coins > coinsBefore)
            earned = coins - coinsBefore;
        coinsBefore = coins;
    }
    onPlayingChanged: {
        if (playing)
            earned = 0;
    }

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
        }
    ]

    Repeater {
        model: root.visible ? root.shop : null

        WareRow {
            height: root.rowHeight
            visible: slot === root.slot && root.shows(place)
            shop: root.shop
        }
    }
}
