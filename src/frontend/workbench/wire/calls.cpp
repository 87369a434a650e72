#include "frontend/workbench/wire/calls.h"

namespace shadekiln::workbench {

Result<Json> Calls::answer(std::string_view method, Call& call) const {
    const auto handler = handlers_.find(method);
    if (handler == handlers_.end())
        return makeError("usage", fmt::format("there is no call named {}", method));
    try {
        return handler->second(call);
    } catch (const Json::exception& fault) {
        return makeError("usage", fmt::format("{} has wrong parameters: {}", method, fault.what()));
    } catch (const std::bad_alloc&) {
        return makeError("out-of-memory", "there is not enough memory");
    } catch (const std::exception& fault) {
        // The end of the engine would take the drafts with it.
        return makeError("system", fmt::format("{} has failed: {}", method, fault.what()));
    }
}

}  // namespace shadekiln::workbench
