#pragma once

/// Turns the signals with which a system or a terminal ends a program into an orderly
/// QCoreApplication::quit(). A second one ends it at once. Call this once the application exists.
void quitOnTermination();
