#pragma once

/// All that differs between operating systems. On a desktop none of it does anything.
namespace native {

bool canVibrate();
void vibrate(int milliseconds);
void keepScreenOn(bool on);

/// How far in from each edge of the screen a swipe belongs to the system, in device-independent
/// pixels.
int gestureMargin();

} // namespace native
