#include "app/artprovider.h"
#include "services/platform.h"
#include "services/sound.h"

#include <QtQuickTest/quicktest.h>

/// Gives the QML test cases in controls/ the services that controls use.
class Services : public QObject
{
    Q_OBJECT

public slots:
    void applicationAvailable()
    {
        auto *folder = new SaveFolder(QDir::tempPath() + "/none", SaveFolder::Access::ReadOnly);
        auto *profile = new Profile(folder, this);
        auto *settings = new Settings(profile, this);
        new Sound(settings, this);
        new Platform(settings, this);
        folder->setParent(this);
    }

    void qmlEngineAvailable(QQmlEngine *engine)
    {
        engine->setParent(this);
        engine->addImportPath("qrc:/qt/qml");
        engine->addImageProvider("art", new ArtProvider);
        connect(engine, &QQmlEngine::warnings, [] { qFatal("A QML warning fails the test"); });
    }

    void cleanupTestCase()
    {
        while (!children().isEmpty())
            delete children().first();
    }
};

int main(int argc, char **argv)
{
    Services setup;
    return quick_test_main_with_setup(argc, argv, "controls", SOURCE_DIR "/tests/ui/controls",
                                      &setup);
}

#include "main.moc"
