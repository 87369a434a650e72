#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <string>

#include "base/files.h"
#include "base/result.h"
#include "base/source.h"

namespace shadekiln {

/// Owns source files, so that locations and tokens can point into them. Safe on several threads.
class SourceSet {
public:
    /// Reads a user's text file once; later calls with the same path give the same object.
    Result<const SourceFile*> load(const Path& path);

    const SourceFile& add(SourceFile file);

private:
    std::mutex mutex_;
    std::deque<SourceFile> files_;
    std::map<Path, const SourceFile*> loaded_;
};

}  // namespace shadekiln
