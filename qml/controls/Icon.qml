import QtQuick

Art {
    property string icon

    name: icon ? `icons/${icon}` : ""
    width: Math.round(24 * Theme.dp)
    height: width
    color: Theme.text
}
