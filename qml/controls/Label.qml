import QtQuick

// Always plain text. Given a width, it shrinks to fit rather than overflow.
Text {
    color: Theme.text
    font.family: Theme.fontFamily
    font.pixelSize: Theme.bodyText
    fontSizeMode: Text.HorizontalFit
    minimumPixelSize: 9
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
