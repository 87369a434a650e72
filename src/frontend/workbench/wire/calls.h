#pragma once

#include <functional>
#include <map>

#include "frontend/workbench/wire/packet.h"

namespace shadekiln::workbench {

/// A request of the page. Reading a parameter that is missing or of another type throws, and the
/// page then gets an error.
struct Call {
    Json params;
    std::string bytes;
    std::string resultBytes;

    const Json& operator[](const char* name) const { return params.at(name); }
    std::string text(const char* name) const { return params.at(name).get<std::string>(); }
};

/// The handlers of the protocol's methods, by name.
class Calls {
public:
    /// The handler takes a `Call&`, and returns nothing, a Status, or a Result of Json.
    template <typename Handler>
    void add(std::string method, const Handler& handler) {
        handlers_[std::move(method)] = [handler](Call& call) -> Result<Json> {
            using Returned = std::invoke_result_t<Handler, Call&>;
            if constexpr (std::is_void_v<Returned>) {
                handler(call);
                return Json();
            } else if constexpr (std::is_same_v<Returned, Status>) {
                const Status status = handler(call);
                if (!status) return status.error();
                return Json();
            } else {
                return handler(call);
            }
        };
    }

    Result<Json> answer(std::string_view method, Call& call) const;

private:
    std::map<std::string, std::function<Result<Json>(Call&)>, std::less<>> handlers_;
};

}  // namespace shadekiln::workbench
