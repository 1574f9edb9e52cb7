package org.thumbcade.thumbcade;

import android.graphics.Insets;
import android.graphics.Rect;
import android.media.AudioAttributes;
import android.media.AudioFocusRequest;
import android.media.AudioManager;
import android.net.wifi.WifiManager;
import android.os.Build;
import android.view.Display;
import android.view.Surface;
import android.view.SurfaceView;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowInsets;
import java.util.Collections;
import org.qtproject.qt.android.bindings.QtActivity;

/** Does for src/services/native.h what Qt's own activity does not. */
public class ArcadeActivity extends QtActivity {
    private static native void windowFocusChanged(boolean focused);
    private static native void audioFocusChanged(boolean held);
    private static native void gestureInsetsChanged(int left, int top, int right, int bottom);

    // Null until the methods above are registered. All fields belong to the UI thread.
    private AudioFocusRequest audioRequest;
    private boolean hasAudioFocus;
    private boolean playing;
    private int thumbBand;
    private WifiManager.MulticastLock broadcastLock;

    public void startReporting() {
        runOnUiThread(() -> {
            audioRequest = new AudioFocusRequest.Builder(AudioManager.AUDIOFOCUS_GAIN)
                .setAudioAttributes(new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build())
                .setOnAudioFocusChangeListener(change -> setAudioFocus(change == AudioManager.AUDIOFOCUS_GAIN))
                .build();
            getWindow().getDecorView().getViewTreeObserver().addOnGlobalLayoutListener(this::fitSurface);
            reportFocus(hasWindowFocus());
        });
    }

    public void setPlaying(boolean playing, int thumbBand) {
        runOnUiThread(() -> {
            this.playing = playing;
            this.thumbBand = thumbBand;
            getWindow().getDecorView().setKeepScreenOn(playing);
            fitSurface();
        });
    }

    public void hearBroadcasts(boolean wanted) {
        runOnUiThread(() -> {
            if (broadcastLock == null) {
                WifiManager wifi = getApplicationContext().getSystemService(WifiManager.class);
                if (wifi == null)
                    return;
                broadcastLock = wifi.createMulticastLock("Thumbcade room");
                broadcastLock.setReferenceCounted(false);
            }
            if (wanted)
                broadcastLock.acquire();
            else
                broadcastLock.release();
        });
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (audioRequest != null)
            reportFocus(focused);
    }

    @Override
    protected void onStop() {
        super.onStop();
        if (audioRequest != null) {
            getSystemService(AudioManager.class).abandonAudioFocusRequest(audioRequest);
            setAudioFocus(false);
        }
    }

    private void reportFocus(boolean focused) {
        // Asking would stop what the player is listening to. Our own stream is closed at this point.
        AudioManager audio = getSystemService(AudioManager.class);
        if (focused && !hasAudioFocus) {
            setAudioFocus(!audio.isMusicActive()
                && audio.requestAudioFocus(audioRequest) == AudioManager.AUDIOFOCUS_REQUEST_GRANTED);
        }
        windowFocusChanged(focused);
        fitSurface();
    }

    private void setAudioFocus(boolean held) {
        hasAudioFocus = held;
        audioFocusChanged(held);
    }

    @SuppressWarnings("deprecation") // The successor of getSystemGestureInsets needs Android 11.
    private void fitSurface() {
        View root = getWindow().getDecorView();
        SurfaceView view = findSurface(root);
        WindowInsets insets = root.getRootWindowInsets();
        if (Build.VERSION.SDK_INT < 29 || audioRequest == null || view == null || insets == null)
            return;

        // Before Android 15, Qt's surface stops short of the system bars.
        int[] at = new int[2];
        view.getLocationInWindow(at);
        Insets edges = insets.getSystemGestureInsets();
        gestureInsetsChanged(edges.left - at[0], edges.top - at[1],
            edges.right - (root.getWidth() - at[0] - view.getWidth()),
            edges.bottom - (root.getHeight() - at[1] - view.getHeight()));
        view.setSystemGestureExclusionRects(Collections.singletonList(
            new Rect(0, view.getHeight() - thumbBand, view.getWidth(), view.getHeight())));

        Surface surface = view.getHolder().getSurface();
        if (Build.VERSION.SDK_INT >= 30 && surface.isValid()) {
            float fastest = 0;
            for (Display.Mode mode : view.getDisplay().getSupportedModes())
                fastest = Math.max(fastest, mode.getRefreshRate());
            surface.setFrameRate(playing ? fastest : 0, Surface.FRAME_RATE_COMPATIBILITY_DEFAULT);
        }
    }

    private static SurfaceView findSurface(View view) {
        if (view instanceof SurfaceView)
            return (SurfaceView) view;
        SurfaceView found = null;
        if (view instanceof ViewGroup) {
            ViewGroup group = (ViewGroup) view;
            for (int index = 0; found == null && index < group.getChildCount(); ++index)
                found = findSurface(group.getChildAt(index));
        }
        return found;
    }
}
