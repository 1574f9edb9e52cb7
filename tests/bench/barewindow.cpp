#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickWindow>

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    QQmlApplicationEngine engine;
    engine.loadData("import QtQuick; Window { width: 540; height: 860; visible: true }");
    QObject::connect(qobject_cast<QQuickWindow *>(engine.rootObjects().value(0)),
                     &QQuickWindow::frameSwapped, [] { qInfo("first frame"); });
    return QGuiApplication::exec();
}
