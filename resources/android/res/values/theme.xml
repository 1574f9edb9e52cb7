<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="thumbcade_ink">#0E1024</color>
    <color name="thumbcade_gold">#FFCB4D</color>

    <style name="Thumbcade" parent="@android:style/Theme.DeviceDefault.NoActionBar">
        <item name="android:windowBackground">@color/thumbcade_ink</item>
        <item name="android:statusBarColor">@color/thumbcade_ink</item>
        <item name="android:navigationBarColor">@color/thumbcade_ink</item>
    </style>
</resources>
