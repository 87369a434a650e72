#pragma once

#include <functional>
#include <string_view>

#include "base/result.h"

namespace shadekiln::workbench {

/// Runs `work`, and makes an error of what it throws. `what` names the work in that message.
Status withoutExceptions(std::string_view what, const std::function<void()>& work);

}  // namespace shadekiln::workbench
