import QtQuick

// A screen of controls, among which the arrow keys move the focus to the nearest one that way.
FocusScope {
    id: root

    function moveFocus(dx: int, dy: int): void {
        const current = Window.activeFocusItem;
        const seen = new Set([current]);
        let best = current;
        let bestCost = Infinity;
        for (let item = current.nextItemInFocusChain(); !seen.has(item); item = item.nextItemInFocusChain()) {
            seen.add(item);
            const offset = item.mapToItem(current, (item.width - current.width) / 2, (item.height - current.height) / 2);
            const ahead = offset.x * dx + offset.y * dy;
            const reach = dx !== 0 ? (item.height + current.height) / 2 : (item.width + current.width) / 2;
            const aside = Math.abs(offset.x * dy + offset.y * dx);
            const cost = ahead + 12 * Math.max(0, aside - reach + Theme.gap) + aside / 100;
            if (ahead > Theme.target / 2 && cost < bestCost) {
                best = item;
                bestCost = cost;
            }
        }
        best.forceActiveFocus();
    }

    Keys.onUpPressed: moveFocus(0, -1)
    Keys.onDownPressed: moveFocus(0, 1)
    Keys.onLeftPressed: moveFocus(-1, 0)
    Keys.onRightPressed: moveFocus(1, 0)
}
