#include "frontend/workbench/wire/exceptions.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace shadekiln::workbench {

Status withoutExceptions(std::string_view what, const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const nlohmann::json::exception& fault) {
        return makeError("usage", fmt::format("{} has wrong parameters: {}", what, fault.what()));
    } catch (const std::bad_alloc&) {
        return makeError("out-of-memory", "there is not enough memory");
    } catch (const std::exception& fault) {
        return makeError("system", fmt::format("{} has failed: {}", what, fault.what()));
    }
}

}  // namespace shadekiln::workbench
