<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/thumbcade_gold" />
    <foreground android:drawable="@drawable/thumbprint" />
    <monochrome android:drawable="@drawable/thumbprint" />
</adaptive-icon>
