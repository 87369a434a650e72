#include "frontend/workbench/wire/calls.h"

#include "frontend/workbench/wire/exceptions.h"

namespace shadekiln::workbench {

Result<Json> Calls::answer(std::string_view method, Call& call) const {
    const auto handler = handlers_.find(method);
    if (handler == handlers_.end())
        return makeError("usage", fmt::format("there is no call named {}", method));
    Result<Json> result = Json();
    const Status done = withoutExceptions(method, [&] { result = handler->second(call); });
    return done ? std::move(result) : done.error();
}

}  // namespace shadekiln::workbench
