#pragma once

#include <mutex>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/source.h"

namespace shadekiln::preprocess {

/// All that decides which file an `#include` means, apart from the files and the include paths.
struct IncludeSearch {
    /// Null for one of our own files, which have no folder and all see the same includes.
    const SourceFile* includer = nullptr;
    bool isFromUsersCode = false;
    std::string name;

    auto operator<=>(const IncludeSearch&) const = default;
};

/// A search, with what it came to.
struct Inclusion {
    IncludeSearch search;
    const SourceFile* file = nullptr;  ///< Null after a fault.
    bool isUsersCode = false;
    std::string fault;

    auto operator<=>(const Inclusion&) const = default;
};

/// The inclusions of some runs of the preprocessor. Each comes after those that led to it. Safe on
/// several threads.
class IncludeLog {
public:
    /// Leaves out what it has had before.
    void add(std::span<const Inclusion> inclusions);
    /// Those added since the last call.
    std::vector<Inclusion> take();

private:
    std::mutex mutex_;
    std::set<Inclusion> seen_;
    std::vector<Inclusion> untaken_;
};

}  // namespace shadekiln::preprocess
