<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
    <group android:scaleX="1.5" android:scaleY="1.5" android:translateX="18" android:translateY="18">
        <path android:pathData="M11.5 31c-1-3-1.3-6-1-9a13.5 13.5 0 0 1 27 1c0 2 .2 4 .7 6"
            android:strokeColor="#0E1024" android:strokeLineCap="round" android:strokeWidth="3" />
        <path android:pathData="M18.5 37.5c-2-4.5-2.7-9.5-2.3-14.5a7.8 7.8 0 0 1 15.6.2c0 4.5.8 8.5 2.7 12"
            android:strokeColor="#0E1024" android:strokeLineCap="round" android:strokeWidth="3" />
        <path android:pathData="M27.5 39c-2.6-4.5-3.6-9.5-3.5-16"
            android:strokeColor="#E8456B" android:strokeLineCap="round" android:strokeWidth="3" />
    </group>
</vector>
