<?xml version="1.0" encoding="utf-8"?>
<!-- Qt's placeholder for permissions is left out on purpose: through Qt Multimedia it would ask for
     the camera, the microphone and Bluetooth. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="org.thumbcade.thumbcade"
    android:installLocation="auto"
    android:versionCode="-- %%INSERT_VERSION_CODE%% --"
    android:versionName="-- %%INSERT_VERSION_NAME%% --">

    <uses-permission android:name="android.permission.INTERNET" />
    <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />
    <uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />
    <uses-permission android:name="android.permission.VIBRATE" />

    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />
    <uses-feature android:name="android.hardware.wifi" android:required="false" />

    <!-- With the callback enabled, Back would close the app without reaching Qt. -->
    <application
        android:name="org.qtproject.qt.android.bindings.QtApplication"
        android:allowBackup="true"
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:hardwareAccelerated="true"
        android:icon="@mipmap/ic_launcher"
        android:label="Thumbcade">

        <!-- Any change missing from configChanges would restart the process. The keyboard pans the
             window instead of resizing it, which would turn a portrait layout into a landscape one. -->
        <activity
            android:name="org.thumbcade.thumbcade.ArcadeActivity"
            android:configChanges="orientation|uiMode|screenLayout|screenSize|smallestScreenSize|layoutDirection|locale|fontScale|keyboard|keyboardHidden|navigation|mcc|mnc|density"
            android:exported="true"
            android:launchMode="singleTop"
            android:resizeableActivity="true"
            android:screenOrientation="fullUser"
            android:theme="@style/Thumbcade"
            android:windowSoftInputMode="adjustPan">

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>

            <meta-data android:name="android.app.lib_name" android:value="-- %%INSERT_APP_LIB_NAME%% --" />
            <meta-data android:name="android.app.extract_android_style" android:value="none" />
        </activity>
    </application>
</manifest>
