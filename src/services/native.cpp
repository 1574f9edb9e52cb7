#include "services/native.h"

#include <QCoreApplication>

#ifdef Q_OS_ANDROID

#include <QJniObject>

namespace {

using Android = QNativeInterface::QAndroidApplication;

const QJniObject &vibrator()
{
    static const QJniObject service =
        QJniObject(Android::context())
            .callObjectMethod("getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;",
                              QJniObject::fromString("vibrator").object<jstring>());
    return service;
}

} // namespace

bool native::canVibrate()
{
    return vibrator().isValid() && vibrator().callMethod<jboolean>("hasVibrator", "()Z");
}

void native::vibrate(int milliseconds)
{
    constexpr jint DefaultAmplitude = -1;
    const QJniObject effect = QJniObject::callStaticObjectMethod(
        "android/os/VibrationEffect", "createOneShot", "(JI)Landroid/os/VibrationEffect;",
        jlong(milliseconds), DefaultAmplitude);
    if (vibrator().isValid() && effect.isValid())
        vibrator().callMethod<void>("vibrate", "(Landroid/os/VibrationEffect;)V",
                                    effect.object<jobject>());
}

void native::keepScreenOn(bool on)
{
    Android::runOnAndroidMainThread([on] {
        constexpr jint KeepScreenOnFlag = 0x80;
        const QJniObject window =
            QJniObject(Android::context()).callObjectMethod("getWindow", "()Landroid/view/Window;");
        if (window.isValid())
            window.callMethod<void>(on ? "addFlags" : "clearFlags", "(I)V", KeepScreenOnFlag);
    });
}

int native::gestureMargin()
{
    return 24;
}

#else

bool native::canVibrate()
{
    return false;
}

void native::vibrate(int) { }

void native::keepScreenOn(bool) { }

int native::gestureMargin()
{
    return 0;
}

#endif
