#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "base/text.h"

namespace shadekiln::scene {

/// The place of the first of a scene's items with that name. `kind` says what they are, for the
/// error. `nameOf` must give a name that outlives the call.
template <typename Items, typename NameOf>
Result<size_t> findNamed(const Items& items, const NameOf& nameOf, std::string_view kind,
                         std::string_view name) {
    std::vector<std::string_view> others;
    for (const auto& item : items) {
        const std::string_view own = std::invoke(nameOf, item);
        if (own == name) return others.size();
        others.push_back(own);
    }
    return makeError("unknown-name", fmt::format("the scene has no {} named {}{}", kind, name,
                                                 didYouMean(name, others)));
}

}  // namespace shadekiln::scene
