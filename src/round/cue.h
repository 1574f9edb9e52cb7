#pragma once

#include "core/enumtable.h"
#include "core/event.h"

#include <QRgb>
#include <QString>

/// Text that floats up from the event's place. Nothing shows if it is empty.
struct Caption
{
    QString text;
    QRgb colour = 0xFFFFFFFF;
    int size = 20; ///< In dp.
};

/// How one kind of event is made heard, felt and seen. Each game has a table of these, in cues.cpp.
struct Cue
{
    /// Such as "snake/eat". However many such events a frame has, it plays once, a little louder.
    const char *sound = nullptr;
    /// In semitones. `run` counts the frames with this cue that have just come in quick succession.
    float (*pitch)(const Event &, int run) = nullptr;
    float (*gain)(const Event &) = nullptr;
    int vibrationMs = 0;
    QRgb flash = 0; ///< Over the whole view, fading from this opacity.
    bool jolt = false;
    Caption (*caption)(const Event &) = nullptr;
    QString (*banner)(const Event &) = nullptr;
    /// For what only this game's view can do: a value of the model's enum Effect, from 1.
    int effect = 0;
};
