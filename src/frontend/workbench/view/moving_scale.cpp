#include "frontend/workbench/view/moving_scale.h"

#include <algorithm>
#include <utility>

namespace shadekiln::workbench {

void MovingScale::follow(double milliseconds) {
    constexpr float kStep = 0.125f;
    constexpr double kAim = 30;
    constexpr int kMostVainFrames = 3;
    if (value_ == 1) wholeMilliseconds_ = milliseconds;
    if (value_ <= 0.5f) vainFrames_ = milliseconds > 0.7 * wholeMilliseconds_ ? vainFrames_ + 1 : 0;

    const float growth = (value_ + kStep) / value_;
    // The time may go into something else, such as a script's cubemap.
    const bool isInVain = vainFrames_ >= kMostVainFrames;
    // The first whole frame may have been slow only because its code was new.
    const bool isStillSlow = value_ == 2 * kStep && milliseconds > 2.4 * kAim;
    if (isInVain || (isStillSlow && !std::exchange(hasTimedAgain_, true))) {
        value_ = 1;
    } else if (milliseconds > 1.2 * kAim) {
        value_ = std::max(value_ - (milliseconds > 2.4 * kAim ? 2 * kStep : kStep), 2 * kStep);
    } else if (milliseconds * growth * growth < kAim) {
        value_ = std::min(value_ + kStep, 1.0f);
    }
}

}  // namespace shadekiln::workbench
