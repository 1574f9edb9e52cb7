#include "services/native.h"

#include <QCoreApplication>

native::Reports *native::reports()
{
    static Reports reports;
    return &reports;
}

#ifdef Q_OS_ANDROID

#include <QJniEnvironment>
#include <QJniObject>

#include <array>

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

void windowFocusChanged(JNIEnv *, jclass, jboolean focused)
{
    emit native::reports() -> windowFocusChanged(focused);
}

void audioFocusChanged(JNIEnv *, jclass, jboolean held)
{
    emit native::reports() -> audioFocusChanged(held);
}

void gestureInsetsChanged(JNIEnv *, jclass, jint left, jint top, jint right, jint bottom)
{
    emit native::reports() -> gestureInsetsChanged({left, top, right, bottom});
}

} // namespace

// The other half is ArcadeActivity.java, in resources/android.
void native::startReporting()
{
    const std::array<JNINativeMethod, 3> methods{{
        {"windowFocusChanged", "(Z)V", reinterpret_cast<void *>(windowFocusChanged)},
        {"audioFocusChanged", "(Z)V", reinterpret_cast<void *>(audioFocusChanged)},
        {"gestureInsetsChanged", "(IIII)V", reinterpret_cast<void *>(gestureInsetsChanged)},
    }};
    if (QJniEnvironment().registerNativeMethods("org/thumbcade/thumbcade/ArcadeActivity",
                                                methods.data(), int(methods.size())))
        QJniObject(Android::context()).callMethod<void>("startReporting", "()V");
}

void native::setPlaying(bool playing, int thumbBand)
{
    QJniObject(Android::context())
        .callMethod<void>("setPlaying", "(ZI)V", jboolean(playing), jint(thumbBand));
}

void native::BroadcastLock::hold(bool held)
{
    QJniObject(Android::context()).callMethod<void>("hearBroadcasts", "(Z)V", jboolean(held));
}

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

#else

void native::startReporting() { }

void native::setPlaying(bool, int) { }

void native::BroadcastLock::hold(bool) { }

bool native::canVibrate()
{
    return false;
}

void native::vibrate(int) { }

#endif
