#include "compiler/preprocess/include_log.h"

#include <utility>

namespace shadekiln::preprocess {

void IncludeLog::add(std::span<const Inclusion> inclusions) {
    const std::scoped_lock lock(mutex_);
    for (const Inclusion& inclusion : inclusions) {
        if (seen_.insert(inclusion).second) untaken_.push_back(inclusion);
    }
}

std::vector<Inclusion> IncludeLog::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(untaken_, {});
}

}  // namespace shadekiln::preprocess
