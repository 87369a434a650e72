#pragma once

#include "viewer/version.h"

namespace shadekiln::viewer {

/// An input that follows its files. While they are broken, the last good version stays alive.
class Document {
public:
    /// Draws the request, after taking in the files that have changed.
    Frame update(const Request& request, const std::set<Path>& changed);

    /// The files that the input was read from, and those that it lacks.
    const std::set<Path>& files() const { return files_; }
    /// Null if nothing can be drawn.
    Version* version() { return version_.get(); }
    /// The same, or else the last version if its device has failed: that one can still be saved.
    Version* savableVersion() { return version_ ? version_.get() : stalled_.get(); }

private:
    void follow(const Request& request, const std::set<Path>& changed, Frame& frame);
    void swapOrLoad(const Request& request, Frame& frame);
    void load(const Request& request, Frame& frame);
    void dropFailedDevice();

    Request last_;
    std::shared_ptr<ObservedDevice> device_;
    std::unique_ptr<Version> version_;
    std::unique_ptr<Version> stalled_;
    std::shared_ptr<const session::DrawOptions> loadedOptions_;
    std::set<Path> files_;
    std::set<Path> pending_;             ///< Changed, and not yet part of the version.
    std::vector<Diagnostic> rejection_;  ///< Why not.
};

}  // namespace shadekiln::viewer
