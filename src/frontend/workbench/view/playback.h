#pragma once

#include "frontend/workbench/document/loaded_input.h"

namespace shadekiln::workbench {

/// The scene's time, and the keys that are held meanwhile.
struct Playback {
    double time = 0;
    bool isPlaying = true;
    /// Time passes only if something in the last picture depended on it.
    bool isAnimated = false;
    std::vector<std::string> keys;  ///< By their KeyCode names.

    bool isRunning() const { return isPlaying && isAnimated; }
    /// The way that W, A, S, D, E and Q point, with Z forward.
    Vec3 steering() const;
    /// Those of the command line, and the held keys.
    std::vector<script::KeyPress> presses(std::vector<script::KeyPress> given) const;
};

}  // namespace shadekiln::workbench
