#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "frontend/workbench/wire/packet.h"

namespace shadekiln::workbench {

/// What goes to the page.
class Outbox {
public:
    explicit Outbox(std::function<void(std::string)> send) : send_(std::move(send)) {}

    /// These two are safe on several threads.
    void send(const Json& json, std::string_view bytes = {});
    void tell(std::string_view event, Json params, std::string_view bytes = {});

    /// Gives a part of the state its value. `flush` sends those that differ from the page's.
    void set(const std::string& part, Json value);
    /// The same for a part that is costly to make, and is the same while `revision` is.
    void set(const std::string& part, uint64_t revision, const std::function<Json()>& make);
    void flush();
    /// For a new page, which knows nothing.
    void forgetState();

private:
    std::function<void(std::string)> send_;
    std::mutex mutex_;
    Json known_;
    Json changed_;
    std::map<std::string, uint64_t> revisions_;
};

}  // namespace shadekiln::workbench
