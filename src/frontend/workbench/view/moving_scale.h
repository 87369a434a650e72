#pragma once

namespace shadekiln::workbench {

/// How much smaller a picture is drawn while it moves, so that a frame takes about 30 milliseconds.
/// It keeps to a few sizes, since each needs new targets.
class MovingScale {
public:
    /// Of the sides.
    float value() const { return value_; }
    /// Takes the time of a frame that was drawn at that scale.
    void follow(double milliseconds);

private:
    float value_ = 1;
    double wholeMilliseconds_ = 0;
    /// Frames at half the size or less that were hardly quicker than a whole one.
    int vainFrames_ = 0;
    bool hasTimedAgain_ = false;
};

}  // namespace shadekiln::workbench
